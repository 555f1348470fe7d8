// A mirror turns a beam on either face. One that swings has a weight on an arm along its facing,
// and a spring that centres it: a tilt across the arm swings it as far as its stops.
#include "base/trig.h"
#include "sim/stage.h"
#include "things/optics.h"

#define HALF_THICKNESS 0.03F // Tiles.
#define STOP_TILT 0.7F       // The share of a full tilt that holds it at a stop.
#define STIFFNESS 7.0F       // Radians a second, of a critically damped spring.
#define DEGREE (PI / 180)
enum { TOLL = 90 };

typedef struct {
    float spin; // Radians a second.
} Mirror;

static const Option OPTIONS[] = {
    [MIRROR_ANGLE] = {"angle", -90, 90, 45},
    [MIRROR_SWING] = {"swing", 0, 90, 0},
};

float mirror_glass_angle(const Thing *mirror) {
    float slant = thing_option(mirror, MIRROR_ANGLE) * (mirror->def.mirrored ? -DEGREE : DEGREE);
    return (float)((int)mirror->def.facing - SIDE_EAST) * PI / 2 + slant + mirror->angle;
}

Vec2 mirror_tilt_for(const Thing *mirror, float angle) {
    Vec2 arm = side_vector(mirror->def.facing);
    return vec2_scale(vec2(-arm.y, arm.x),
                      STOP_TILT * angle / (thing_option(mirror, MIRROR_SWING) * DEGREE));
}

static void start(Stage *stage, Thing *mirror) {
    const Material material = thing_material(mirror, TOUCH_WALL);
    Body *body = thing_create_body(stage, mirror, mirror_glass_angle(mirror),
                                   mirror->def.options[MIRROR_SWING] > 0);
    body_add_box(body, &material, vec2(0, 0), vec2(MIRROR_HALF_WIDTH, HALF_THICKNESS));
}

// Its `phase` is whether it is against a stop.
static void swing(Stage *stage, Thing *mirror) {
    float stop = thing_option(mirror, MIRROR_SWING) * DEGREE;
    if (stop == 0) return;
    Mirror *state = mirror->state;
    float rest = stop * vec2_cross(side_vector(mirror->def.facing), stage->tilt) / STOP_TILT;
    state->spin +=
        (STIFFNESS * (rest - mirror->angle) - 2 * state->spin) * STIFFNESS * TICK_SECONDS;
    mirror->angle = float_clamp(mirror->angle + state->spin * TICK_SECONDS, -stop, stop);

    bool stopped = fabsf(mirror->angle) == stop;
    if (stopped && !mirror->phase) thing_cue(stage, mirror, CUE_HIT, fabsf(state->spin));
    if (stopped) state->spin = 0;
    mirror->phase = stopped;
    Pose pose = {space_position(&stage->space, mirror->mover.place), mirror_glass_angle(mirror)};
    body_head_for(mirror->body, pose, TICK_SECONDS);
}

static int toll(const Thing *mirror, Tile tile, int cost) {
    return cost + (tile_equal(tile, mirror->mover.place.tile) ? TOLL : 0);
}

const ThingKind MIRROR = {
    .name = "mirror",
    .edition = 2,
    .options = OPTIONS,
    .option_count = COUNT_OF(OPTIONS),
    .faces = true,
    .state_size = sizeof(Mirror),
    .start = start,
    .before_physics = swing,
    .toll = toll,
};
