#include "worlds/well/guns.h"

#include "base/trig.h"

#define PELLET_SPREAD 0.24F // Radians from one to the next.
enum { POWDER_PERCENT = 50 };

static const Gun GUNS[GEAR_HEART] = {
    // It hovers.
    [GEAR_REPEATER] = {"repeater", AMMO_BOLT, .cost = 1, .ticks = 8, .recoil = 1.5F},
    // It hops.
    [GEAR_BLUNDERBUSS] = {"blunderbuss", AMMO_PELLET, .cost = 2, .ticks = 28, .recoil = 8,
                          .pellets = 2},
    // It hangs still.
    [GEAR_LANCE] = {"lance", AMMO_NEEDLE, .cost = 3, .ticks = 26, .top_fall = 0.6F},
    // It glides.
    [GEAR_BELLOWS] = {"bellows", AMMO_PUFF, .cost = 1, .ticks = 20, .recoil = -1, .top_fall = 3},
    // It dives.
    [GEAR_AUGER] = {"auger", AMMO_BIT, .cost = 2, .ticks = 18, .recoil = -15, .top_fall = 15},
    // It runs and fires, and hardly slows.
    [GEAR_SWIVEL] = {"swivel", AMMO_BOLT, .cost = 1, .ticks = 9, .recoil = -3, .top_fall = 5,
                     .swivel = 0.9F},
    // It climbs.
    [GEAR_MORTAR] = {"mortar", AMMO_SHELL, .cost = 4, .ticks = 36, .recoil = 14},
};

const Gun *gun_of(const Build *build) {
    return &GUNS[build->gun];
}

void gun_fire(Stage *stage, const Build *build, float tilt) {
    const Gun *gun = gun_of(build);
    float aim = -tilt * gun->swivel;
    Place muzzle = stage->ball.mover.place;
    for (int pellet = -gun->pellets; pellet <= gun->pellets; pellet++) {
        int swerve = (int)(100 * (aim + (float)pellet * PELLET_SPREAD));
        thing_spawn(stage, &(ThingDef){&SHOT, muzzle, SIDE_SOUTH,
                                       .options = {[SHOT_AMMO] = (int32_t)gun->ammo,
                                                   [SHOT_SWERVE] = swerve,
                                                   [SHOT_FARTHER] = POWDER_PERCENT *
                                                                    build->fitted[GEAR_POWDER]}});
    }
    stage->tally.shots = int_max(stage->tally.shots - gun->cost, 0);
    muzzle.offset.y += BALL_RADIUS;
    events_add(&stage->events, (Event){EVENT_SHOT, muzzle, trig_direction(PI / 2 + aim),
                                       (float)stage->tally.shots, CUE_FIRE, gun->name});
}
