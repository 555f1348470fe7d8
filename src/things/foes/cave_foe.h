// What the lurker, the tumbler and the listener share. The first option of each is "blunt": such a
// one does all that the others do, but its blow only throws the ball. So it can be learnt safely.
#pragma once

#include "sim/stage.h"

enum { CAVE_FOE_BLUNT, CAVE_FOE_OPTION_COUNT };

#define CAVE_FOE_OPTIONS [CAVE_FOE_BLUNT] = {"blunt", 0, 1, 0}

static inline bool cave_foe_is_blunt(const Thing *foe) {
    return foe->def.options[CAVE_FOE_BLUNT];
}

static inline Vec2 cave_foe_to_ball(const Stage *stage, const Thing *foe) {
    return place_between(foe->mover.place, stage->ball.mover.place);
}

// Whether foes must keep off a tile.
bool cave_foe_is_barred(const Stage *stage, Tile tile);

// Whether it has a clear line to the ball within `tiles`, and so is on the same level.
bool cave_foe_sees(const Stage *stage, const Thing *foe, float tiles);

// Strikes the ball if no `gap` is left between them, and returns whether it did.
bool cave_foe_strike(Stage *stage, const Thing *foe, float gap);

// It leaves gold behind.
void cave_foe_shatter(Stage *stage, Thing *foe);
