#include "things/peg.h"

#include "sim/ray.h"
#include "sim/surface.h"

#define POST_RADIUS 0.2F
#define SHORTEST_LINE 0.8F // Tiles, like the next.
#define MOST_STRETCH 0.8F  // Past which the line slips, as when a wall is in the way.
#define LINE_DRAG 0.7F     // The share of speed lost each second, besides the ball's own.

// A catch turns the ball onto its circle, with up to this many times the speed that it had there.
#define CATCH_GAIN 1.5F

// A slow ball hops off the line, and one at FULL_FLIGHT_SPEED flies as from a ramp.
#define HOP_SECONDS 0.18F
#define FLIGHT_SECONDS 0.45F
#define FULL_FLIGHT_SPEED 8.0F

// The autopilot goes round a tile inside the rim, and counts on flying this far beyond that rim.
#define FLIGHT_TILES 1.6F
enum { SWING_TOLL = 4, TOLL_PER_TILE_OFF_RIM = 8, POST_TOLL = 90 };

static const Option OPTIONS[] = {[PEG_REACH] = {"reach", 20, 70, 40, 10}};

static void start(Stage *stage, Thing *peg) {
    const Material material = thing_material(peg, TOUCH_WALL);
    body_add_circle(thing_create_body(stage, peg, 0, false), &material, vec2(0, 0), POST_RADIUS);
}

static bool only_walls(const Thing *thing, const void *context) {
    (void)thing, (void)context;
    return false;
}

// To the ball, or INFINITY if the peg cannot catch it.
static float catching_distance(Stage *stage, const Thing *peg) {
    const Mover *ball = &stage->ball.mover;
    Vec2 line;
    bool level = thing_reaches(stage, peg, ball->place, &line);
    float length = vec2_length(line);
    if (!level || ball->falling || length == 0 || length > thing_option(peg, PEG_REACH))
        return INFINITY;
    RayHit hit = ray_cast(stage, peg->mover.place, vec2_unit(line), length, only_walls, NULL);
    return hit.distance < length ? INFINITY : length;
}

// The nearest peg has the ball, unless another holds it already.
static bool is_chosen(Stage *stage, const Thing *peg) {
    float distance = catching_distance(stage, peg);
    if (distance == INFINITY || stage->ball.button_taken) return false;
    for (const Thing *other = NULL; (other = things_next(stage, other));)
        if (other->kind == &PEG && other != peg && thing_is_active(other) &&
            (other->phase == PEG_HOLDING || catching_distance(stage, other) < distance))
            return false;
    return true;
}

static void catch_ball(Stage *stage, Thing *peg, Vec2 line) {
    Vec2 velocity = ball_velocity(&stage->ball);
    Vec2 outward = vec2_unit(line);
    Vec2 round = vec2_move(velocity, outward, -vec2_dot(velocity, outward));
    ball_set_velocity(&stage->ball,
                      vec2_limit(vec2_scale(round, CATCH_GAIN), vec2_length(velocity)));
    peg->extent = float_max(vec2_length(line), SHORTEST_LINE);
    peg->phase = PEG_HOLDING;
    thing_cue(stage, peg, CUE_ON, vec2_length(velocity));
}

// Changes the ball's velocity along the line, so that this tick's step ends on its circle.
static void hold(Stage *stage, const Thing *peg, Vec2 line) {
    Ball *ball = &stage->ball;
    ball->button_taken = ball->mover.carried = true;
    ball->mover.floor_velocity = vec2(0, 0);
    Vec2 velocity = vec2_scale(ball_velocity(ball), 1 / (1 + LINE_DRAG * TICK_SECONDS));
    Vec2 pull = vec2_move(ball->mover.push, stage->tilt, BALL_GRAVITY);
    Vec2 next = vec2_move(line, vec2_move(velocity, pull, TICK_SECONDS), TICK_SECONDS);
    float stretch = vec2_length(next) - peg->extent;
    ball_set_velocity(ball, vec2_move(velocity, vec2_unit(line), -stretch * TICKS_PER_SECOND));
}

static void let_go(Stage *stage, Thing *peg) {
    float speed = vec2_length(ball_velocity(&stage->ball));
    float share = float_min(speed / FULL_FLIGHT_SPEED, 1);
    surface_launch(&stage->ball.mover, float_lerp(HOP_SECONDS, FLIGHT_SECONDS, share));
    thing_cue(stage, peg, CUE_OFF, speed);
}

static void swing(Stage *stage, Thing *peg) {
    Vec2 line = place_between(peg->mover.place, stage->ball.mover.place);
    if (peg->phase != PEG_HOLDING) {
        peg->phase = is_chosen(stage, peg) ? PEG_READY : PEG_IDLE;
        if (peg->phase == PEG_READY && stage->button) catch_ball(stage, peg, line);
    } else if (fabsf(vec2_length(line) - peg->extent) > MOST_STRETCH) {
        peg->phase = PEG_IDLE;
    } else if (!stage->button) {
        peg->phase = PEG_READY;
        let_go(stage, peg);
    }
    if (peg->phase == PEG_HOLDING) hold(stage, peg, line);
}

static int toll(const Thing *peg, Tile tile, int cost) {
    if (tile_equal(tile, peg->mover.place.tile)) return cost + POST_TOLL;
    float beyond = vec2_length(place_between(peg->mover.place, place_centre(tile))) -
                   thing_option(peg, PEG_REACH);
    if (beyond > FLIGHT_TILES || cost < TILE_KINDS[TILE_PIT].cost) return cost;
    return SWING_TOLL + (int)(fabsf(beyond + 1) * TOLL_PER_TILE_OFF_RIM);
}

const ThingKind PEG = {
    .name = "peg",
    .edition = 2,
    .options = OPTIONS,
    .option_count = COUNT_OF(OPTIONS),
    .start = start,
    .before_physics = swing,
    .toll = toll,
    .takes_button = true,
    .tolls_ball_only = true,
};
