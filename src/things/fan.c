#include "things/fan.h"

#include "base/trig.h"
#include "sim/stage.h"

#define BLADE_SPEED 22.0F                      // Radians a second.
enum { DRAUGHT_TOLL = 4, GALE_STRENGTH = 32 }; // No tilt makes way against a gale.

static const Option OPTIONS[] = {
    BEAT_OPTIONS(0, 0),
    [FAN_REACH] = {"reach", 1, FAN_LONGEST_REACH, 8},
    [FAN_STRENGTH] = {"strength", 5, 90, 22}, // A full tilt is 30.
};

static float reach(const Thing *fan) {
    return thing_option(fan, FAN_REACH) + 0.5F;
}

static bool is_in_line(const Thing *fan, Place place, float length) {
    Vec2 along = side_vector(fan->def.facing);
    Vec2 apart = place_between(fan->mover.place, place);
    float ahead = vec2_dot(along, apart);
    return fabsf(vec2_cross(along, apart)) < 0.5F && ahead > 0 && ahead < length;
}

static bool has_any_in_line(const Stage *stage, const Thing *fan) {
    for (const Mover *mover = &stage->ball.mover; mover; mover = mover->next)
        if (is_in_line(fan, mover->place, reach(fan))) return true;
    return false;
}

static void start(Stage *stage, Thing *thing) {
    machine_start(stage, thing);
    ((Fan *)thing->state)->draught = machine_clear_way(stage, thing, reach(thing));
}

static void blow(Stage *stage, Thing *thing) {
    Fan *fan = thing->state;
    float strength = machine_run(stage, thing) * thing_option(thing, FAN_STRENGTH);
    thing->angle = trig_wrap(thing->angle + thing->extent * BLADE_SPEED * TICK_SECONDS);
    if (stage->rehearsal && (strength == 0 || !has_any_in_line(stage, thing))) return;

    fan->draught = machine_clear_way(stage, thing, reach(thing));
    for (Mover *mover = &stage->ball.mover; mover; mover = mover->next) {
        float front = mover->def.square ? mover->def.radius + 0.01F : 0;
        if (is_in_line(thing, mover->place, fan->draught + front) &&
            place_shares_level(stage->space.map, thing->mover.place, mover->place))
            machine_push(mover, vec2_scale(side_vector(thing->def.facing), strength));
    }
}

static bool blows_on(const Thing *fan, Tile tile) {
    return fan->phase && is_in_line(fan, place_centre(tile), ((const Fan *)fan->state)->draught);
}

static int toll(const Thing *fan, Tile tile, int cost) {
    return machine_toll(fan, tile, cost + (blows_on(fan, tile) ? DRAUGHT_TOLL : 0));
}

static bool opposes(const Thing *fan, Tile tile, Side heading) {
    return heading == side_opposite(fan->def.facing) && beat_period(fan) == 0 &&
           fan->def.options[FAN_STRENGTH] >= GALE_STRENGTH && blows_on(fan, tile);
}

const ThingKind FAN = {
    .name = "fan",
    .edition = 2,
    .options = OPTIONS,
    .option_count = COUNT_OF(OPTIONS),
    .faces = true,
    .wiring = WIRING_LISTENS,
    .state_size = sizeof(Fan),
    .start = start,
    .before_physics = blow,
    .toll = toll,
    .opposes = opposes,
};
