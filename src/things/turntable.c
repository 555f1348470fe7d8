// A turntable is a round deck, or a swing bridge, that turns while its signal is on or it has none.
#include "base/trig.h"
#include "sim/stage.h"
#include "things/deck.h"

#define SPIN_RESPONSE 3.0F // A second, as it starts and stops.

static const Option OPTIONS[] = {
    [TURNTABLE_SIZE] = {"size", 2, 11, 5},
    [TURNTABLE_SECONDS] = {"seconds", 20, 200, 50, 10},
    [TURNTABLE_BRIDGE] = {"bridge", 0, 30, 0, 10},
};

static float radius_of(const Thing *table) {
    return thing_option(table, TURNTABLE_SIZE) / 2;
}

static float wanted_spin(const Stage *stage, const Thing *table) {
    if (!thing_is_signalled(stage, table, true)) return 0;
    return (table->def.mirrored ? -TAU : TAU) / thing_option(table, TURNTABLE_SECONDS);
}

static void start(Stage *stage, Thing *table) {
    ((Turntable *)table->state)->spin = wanted_spin(stage, table);
}

// How far within its edge a point is, given from its middle.
static float depth(const Thing *table, Vec2 point) {
    float inside = radius_of(table) - vec2_length(point);
    float width = thing_option(table, TURNTABLE_BRIDGE);
    if (width == 0 || inside < -1) return inside;
    Vec2 along = vec2_rotate(side_vector(table->def.facing), trig_direction(table->angle));
    return float_min(inside, width / 2 - fabsf(vec2_cross(along, point)));
}

static void turn(Stage *stage, Thing *table) {
    Turntable *state = table->state;
    state->spin = float_lerp(state->spin, wanted_spin(stage, table), SPIN_RESPONSE * TICK_SECONDS);
    Vec2 step = trig_direction(state->spin * TICK_SECONDS);
    for (Mover *mover = &stage->ball.mover; mover; mover = mover->next) {
        Vec2 point;
        if (!thing_reaches(stage, table, mover->place, &point)) continue;
        // Along the chord, since the tangent would lead a rider outward.
        Vec2 velocity = vec2_scale(vec2_sub(vec2_rotate(point, step), point), TICKS_PER_SECOND);
        deck_carry(stage, table, mover, depth(table, point), velocity);
    }
    table->angle = trig_wrap(table->angle + state->spin * TICK_SECONDS);
}

// Only the hub of a bridge is always there, so the way over leads through it.
static int toll(const Thing *table, Tile tile, int cost) {
    Vec2 out = place_between(table->def.at, place_centre(tile));
    float aside = table->def.options[TURNTABLE_BRIDGE] ? float_min(fabsf(out.x), fabsf(out.y)) : 0;
    return vec2_length(out) <= radius_of(table) ? deck_toll(cost, 2 * aside) : cost;
}

const ThingKind TURNTABLE = {
    .name = "turntable",
    .edition = 2,
    .options = OPTIONS,
    .option_count = COUNT_OF(OPTIONS),
    .faces = true,
    .wiring = WIRING_LISTENS,
    .state_size = sizeof(Turntable),
    .start = start,
    .before_physics = turn,
    .toll = toll,
};
