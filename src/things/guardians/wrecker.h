// The first guardian: a spiked bob that hangs from three pillars. The tilt swings it, and rocking
// in time with it swings it far enough to break one. It answers by hoisting itself over the ball
// and dropping. From the second phase each drop leaves a hole and a quake that throws a ball that
// is not anchored; in the third it whirls two flails.
#pragma once

#include "things/guardians/guardian.h"

#define WRECKER_RADIUS 1.5F
#define WRECKER_BREAKING_SPEED 3.0F // Tiles a second, into a pillar.
#define FLAIL_ORBIT 2.45F
#define FLAIL_RADIUS 0.36F
#define PILLAR_RADIUS 0.85F

enum { WRECKER_RETURN = ACT_FIGHT, WRECKER_SWING, WRECKER_STALK, WRECKER_DROP, WRECKER_LIE };
enum { WRECKER_HOLES = 4, WRECKER_PATIENCE_TICKS = 480 };

// Its thing's `angle` is that of its flails, and its `extent` how far out they are.
typedef struct {
    Guardian guardian;
    Vec2 velocity;
    float height; // From 0 to 1, hoisted.
    Vec2 mark;    // Where it drops.
    Vec2 quake_centre;
    float quake; // The radius of its wave, or 0.
    Tile holes[WRECKER_HOLES];
    int hole_count; // In this phase. Only the latest stay open.
} Wrecker;

// A pillar's `phase` counts the blows that it has taken, one in each of the guardian's phases.
extern const ThingKind WRECKER, PILLAR;

static inline bool pillar_is_open(const Thing *pillar, const Guardian *guardian) {
    return pillar->phase == guardian->phase;
}
