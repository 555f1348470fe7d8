// A ferry is a square deck on a rail. One that shuttles rests at each end, and sets out only while
// its signal is on or it has none. One that slides has no motor: a firm tilt moves it.
// Its `extent` is how far along the rail it is, and its `ticks` how long it has rested.
#include "sim/stage.h"
#include "things/deck.h"

enum { REST_TICKS = 60, WARNING_TICKS = 24 };

// Tiles a second squared.
#define MOTOR_PULL 9.0F
#define SLIDING_PULL 18.0F // At full tilt.
#define SLIDING_RESISTANCE 8.0F
#define BUFFER_PULL 40.0F // That stops it at an end, softly enough for an anchor to hold.

typedef struct {
    float speed;    // Tiles a second, away from where it began.
    bool returning; // Of one that shuttles.
} Ferry;

static const char *const DRIVES[] = {[FERRY_SHUTTLES] = "motor", [FERRY_SLIDES] = "tilt"};
static const Option OPTIONS[] = {
    [FERRY_SIZE] = {"size", 1, 5, 3},
    [FERRY_SPEED] = {"speed", 10, 90, 45, 10},
    [FERRY_DRIVE] = {"drive", FERRY_SHUTTLES, FERRY_SLIDES, FERRY_SHUTTLES, .choices = DRIVES},
};

static float shuttling_speed(Stage *stage, Thing *ferry, float length) {
    Ferry *state = ferry->state;
    if (ferry->ticks < REST_TICKS) {
        bool waits = !state->returning && !thing_is_signalled(stage, ferry, true);
        if (ferry->ticks == REST_TICKS - WARNING_TICKS && waits) return 0;
        if (ferry->ticks++ == REST_TICKS - WARNING_TICKS) thing_cue(stage, ferry, CUE_WARN, 0);
        return 0;
    }
    float left = length * (state->returning ? ferry->extent : 1 - ferry->extent);
    if (left == 0) {
        state->returning = !state->returning;
        ferry->ticks = 0;
        return 0;
    }
    float speed =
        float_min(fabsf(state->speed) + MOTOR_PULL * TICK_SECONDS, sqrtf(2 * MOTOR_PULL * left));
    return state->returning ? -speed : speed;
}

static float sliding_speed(const Stage *stage, const Thing *ferry, float length) {
    float pull = thing_is_signalled(stage, ferry, true)
                     ? SLIDING_PULL * vec2_dot(stage->tilt, vec2_unit(ferry->def.span))
                     : 0;
    float speed = ((const Ferry *)ferry->state)->speed + pull * TICK_SECONDS;
    float loss = SLIDING_RESISTANCE * TICK_SECONDS;
    return float_clamp(speed - float_clamp(speed, -loss, loss),
                       -sqrtf(2 * BUFFER_PULL * length * ferry->extent),
                       sqrtf(2 * BUFFER_PULL * length * (1 - ferry->extent)));
}

// Returns how far it goes in this tick.
static Vec2 travel(Stage *stage, Thing *ferry) {
    Ferry *state = ferry->state;
    float length = vec2_length(ferry->def.span);
    if (length == 0) return vec2(0, 0);
    float top = thing_option(ferry, FERRY_SPEED);
    float speed = float_clamp(ferry->def.options[FERRY_DRIVE] == FERRY_SLIDES
                                  ? sliding_speed(stage, ferry, length)
                                  : shuttling_speed(stage, ferry, length),
                              -top, top);
    float before = ferry->extent;
    ferry->extent = float_clamp(before + speed * TICK_SECONDS / length, 0, 1);
    bool docked = ferry->extent == 0 || ferry->extent == 1;
    if (docked && ferry->extent != before) thing_cue(stage, ferry, CUE_HIT, fabsf(speed));
    if (!docked && state->speed == 0 && speed != 0) thing_cue(stage, ferry, CUE_FIRE, 0);
    state->speed = docked ? 0 : speed;
    return vec2_scale(ferry->def.span, ferry->extent - before);
}

// How far within the edge of its deck a point is, given from the deck's middle.
static float depth(const Thing *ferry, Vec2 point) {
    return thing_option(ferry, FERRY_SIZE) / 2 - float_max(fabsf(point.x), fabsf(point.y));
}

static void sail(Stage *stage, Thing *ferry) {
    Vec2 step = travel(stage, ferry);
    for (Mover *mover = &stage->ball.mover; mover; mover = mover->next) {
        Vec2 point;
        if (thing_reaches(stage, ferry, mover->place, &point))
            deck_carry(stage, ferry, mover, depth(ferry, point),
                       vec2_scale(step, TICKS_PER_SECOND));
    }
    thing_move(stage, ferry, step);
}

static int toll(const Thing *ferry, Tile tile, int cost) {
    Vec2 point = place_between(ferry->def.at, place_centre(tile));
    Vec2 off = vec2_sub(point, vec2_nearest_on_segment(point, vec2(0, 0), ferry->def.span));
    float aside = fabsf(vec2_cross(vec2_unit(ferry->def.span), point));
    return depth(ferry, off) >= 0 ? deck_toll(cost, aside) : cost;
}

const ThingKind FERRY = {
    .name = "ferry",
    .edition = 2,
    .options = OPTIONS,
    .option_count = COUNT_OF(OPTIONS),
    .spans = true,
    .wiring = WIRING_LISTENS,
    .state_size = sizeof(Ferry),
    .before_physics = sail,
    .toll = toll,
};
