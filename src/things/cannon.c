#include "things/cannon.h"

#include "sim/stage.h"
#include "things/cannonball.h"

#define MUZZLE (MACHINE_RADIUS + CANNONBALL_RADIUS + 0.02F) // From its middle to a new shot's.

enum {
    WARNING_TICKS = 42,
    FARTHEST_BALL = 32, // Tiles, beyond which it holds its fire.
};

static const Option OPTIONS[] = {
    BEAT_OPTIONS(10, 30),
    [CANNON_SPEED] = {"speed", 2, 17, 11},
    [CANNON_HOT] = {"hot", 0, 100, 20, .scale = 10},   // Seconds for which its shot hurts,
    [CANNON_COLD] = {"cold", 0, 200, 40, .scale = 10}, // and then goes on rolling.
};

static int option_ticks(const Thing *cannon, int index) {
    return (int)(thing_option(cannon, index) * TICKS_PER_SECOND);
}

static void fire(Stage *stage, Thing *cannon) {
    float room = MUZZLE + CANNONBALL_RADIUS;
    if (machine_clear_way(stage, cannon, room) < room) {
        thing_cue(stage, cannon, CUE_OFF, 0);
        return;
    }
    Vec2 along = side_vector(cannon->def.facing);
    cannonball_spawn(stage,
                     place_move(stage->space.map, cannon->mover.place, vec2_scale(along, MUZZLE)),
                     vec2_scale(along, thing_option(cannon, CANNON_SPEED)),
                     option_ticks(cannon, CANNON_HOT), option_ticks(cannon, CANNON_COLD));
    cannon->ticks = CANNON_RECOIL_TICKS;
    thing_cue(stage, cannon, CUE_FIRE, 0);
}

// Its `phase` counts the ticks of the warning, so no shot comes without a whole one.
static void work(Stage *stage, Thing *cannon) {
    if (cannon->ticks > 0) cannon->ticks--;
    bool due = beat_period(cannon) - beat_at(cannon, stage->things.tick) == WARNING_TICKS;
    if (!thing_is_signalled(stage, cannon, true)) {
        cannon->phase = 0;
    } else if (cannon->phase == WARNING_TICKS) {
        cannon->phase = 0;
        fire(stage, cannon);
    } else if (cannon->phase > 0) {
        cannon->phase++;
    } else if (due &&
               tiles_apart(cannon->def.at.tile, stage->ball.mover.place.tile) <= FARTHEST_BALL) {
        cannon->phase = 1;
        thing_cue(stage, cannon, CUE_WARN, 0);
    }
    cannon->extent = (float)cannon->phase / WARNING_TICKS;
}

const ThingKind CANNON = {
    .name = "cannon",
    .edition = 2,
    .options = OPTIONS,
    .option_count = COUNT_OF(OPTIONS),
    .faces = true,
    .wiring = WIRING_LISTENS,
    .start = machine_start,
    .before_physics = work,
    .toll = machine_toll,
};
