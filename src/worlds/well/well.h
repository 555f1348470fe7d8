// The rules of the Well: a fall seen from the side, steered by the tilt. The button jumps from the
// ground and fires downward in the air. See docs/well.md.
//
// A Well is the state of its stage, and owns its grid and its foes. Positions are in tiles from the
// grid's top-left corner.
#pragma once

#include "sim/stage.h"
#include "worlds/well/gen/shaft.h"
#include "worlds/well/handling.h"

enum { WELL_OPTION_DENSITY, WELL_OPTION_SHAFTS }; // Indices of Setup.options.

enum { WELL_PAYING_COMBO = 3, WELL_HEALING_COMBO = 6 };

typedef struct {
    Grid grid;
    Trigger trigger;
    ThingDef *foes; // All of them, from the top down.
    int foe_count;
    int next_foe; // The first that is not yet in the pool.
} Well;

extern const Rules WELL_RULES;

static inline Vec2 well_ball(const Stage *stage) {
    return place_between((Place){0}, stage->ball.mover.place);
}
