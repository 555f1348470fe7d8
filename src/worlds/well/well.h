// The rules of the Well: a fall seen from the side, steered by the tilt. The button jumps from the
// ground and fires downward in the air. See docs/well.md.
//
// A Well is the state of its stage. Positions are in tiles from the top left of its first landing.
#pragma once

#include "worlds/well/depths.h"
#include "worlds/well/handling.h"

enum { WELL_OPTION_DENSITY, WELL_OPTION_SHAFTS, WELL_OPTION_BOSS }; // Indices of Setup.options.

// By default, the boss is under a Well of three shafts or more that is not behind a gate.
enum { WELL_BOSS_AUTO, WELL_BOSS_YES, WELL_BOSS_NO };

// A combo of so many kills pays gold, and a longer one also each of these fittings.
enum { WELL_PAYING_COMBO = 3, WELL_WINDING_COMBO = 8, WELL_HEALING_COMBO = 15 };

enum { WELL_FATHOM_ROWS = 2 };

typedef struct {
    Depths depths;
    Trigger trigger;
    Build build;
    int shaft; // Whose lantern the ball last passed.
    ThingHandle boss;
} Well;

// The endless one has no exit, and its tally's `done` is the deepest fathom that the ball reached.
extern const Rules WELL_RULES, ENDLESS_WELL_RULES;

static inline bool stage_is_well(const Stage *stage) {
    return stage->rules == &WELL_RULES || stage->rules == &ENDLESS_WELL_RULES;
}

static inline Vec2 well_ball(const Stage *stage) {
    return place_between((Place){0}, stage->ball.mover.place);
}

Zone well_zone(const Stage *stage);

// The side room that the ball is in, or NULL.
SideRoom *well_room(const Stage *stage);

// The stall that the ball is under, or NULL.
Stall *well_stall(const Stage *stage);

// Whether the ball would take what is on it, by jumping.
bool well_can_take(const Stage *stage, const Stall *stall);

// The boss, from when it is in the pool until it is dead. Otherwise NULL.
const Thing *well_boss(const Stage *stage);
