// The third guardian: a foundry that fills the top of its arena, and fires at the ball from a gun
// on a rail. Then one of its three mouths opens to breathe, and a shot that is tilted into it
// wounds it. From the second phase it fires in fans and its magnets work; in the third it lobs slag
// at a ball that stands still to aim.
#pragma once

#include "things/guardians/guardian.h"

// All in tiles, from its seat.
#define FOUNDRY_FACE 2.5F // Down to the floor.
#define FOUNDRY_RAIL 1.75F
#define FOUNDRY_BARREL 2.2F // From the rail to a new shot.
#define MOUTH_GAP 4.0F
#define MOUTH_HALF_WIDTH 1.2F

enum { FOUNDRY_TRACK = ACT_FIGHT, FOUNDRY_AIM, FOUNDRY_COOL, FOUNDRY_BREATHE, FOUNDRY_CHOKE };
enum { FOUNDRY_AIM_TICKS = 46, FOUNDRY_BREATH_TICKS = 480, FOUNDRY_RECOIL_TICKS = 16 };

// Its thing's `angle` is the gun's, its `ticks` those of the recoil that are left, and its `extent`
// how far the mouth is open.
typedef struct {
    Guardian guardian;
    float carriage; // Along the rail.
    int mouth;      // -1, 0 or 1, from left to right.
} Foundry;

extern const ThingKind FOUNDRY;

static inline Vec2 foundry_mouth(const Foundry *foundry) {
    return vec2_add(foundry->guardian.seat, vec2(MOUTH_GAP * (float)foundry->mouth, FOUNDRY_FACE));
}

static inline Vec2 foundry_gun(const Foundry *foundry) {
    return vec2_add(foundry->guardian.seat, vec2(foundry->carriage, FOUNDRY_RAIL));
}

// Where a shot of the fan starts, and the way that it flies. The one that is aimed is 0.
Vec2 foundry_shot_start(const Thing *thing, int shot);
Vec2 foundry_shot_way(const Thing *thing, int shot);

// How many shots fly to each side of the one that is aimed.
static inline int foundry_fan(const Foundry *foundry) {
    return foundry->guardian.phase > 0;
}
