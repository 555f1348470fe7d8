// The rules of the Caverns: find the way to the key in the dark, past the foes, and then the way
// out.
#pragma once

#include "sim/stage.h"
#include "worlds/caverns/bearings.h"
#include "worlds/caverns/gen/build.h"
#include "worlds/caverns/lamp.h"

extern const Rules CAVERN_RULES;

// Its options, as they lie in a Setup.
enum { CAVERN_STYLE, CAVERN_NODES, CAVERN_BRANCHING, CAVERN_BRAID, CAVERN_WEAVE, CAVERN_OPTIONS };

// The `state` of a stage with those rules. It owns its cavern, unless the Setup lent it one.
typedef struct {
    Cavern *cavern;
    Lamp lamp;
    Bearings bearings;
    const Stage *above; // The Labyrinth that it lies under, or NULL.
} CavernState;

// The cavern that a Setup asks for, standing by itself.
CavernDef cavern_define(const Setup *setup);

// Lights it for one tick, as far as the loadout allows.
void cavern_shine(Stage *stage, Place from);

static inline Goal cavern_goal(const Stage *stage) {
    return stage->tally.done ? GOAL_EXIT : GOAL_KEY;
}

// The hub that is `links` along the way from the ball to its goal, or the goal if that is nearer.
Tile cavern_waypoint(const Stage *stage, int links);
