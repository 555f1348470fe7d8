// The autopilot: a player that sees the stage and has nothing but a player's input, which it
// changes at most ten times a second. It tries its inputs out on the stage and puts it back from
// a snapshot, and it plays the same on every machine.
//
// It plays whichever stage is active, by that world's Tactics. Behind a gate it retries when it
// loses, and it takes each upgrade that it can afford.
#pragma once

#include "pilot/hand.h"
#include "sim/stage.h"

typedef struct Pilot Pilot;
typedef struct Tactics Tactics;

// How to play `stage`, or NULL to leave it alone. worlds/worlds.h has one: world_tactics.
typedef const Tactics *TacticsLookup(const Stage *stage);

// The first three are for an endless world, which cannot be won. Any other is played to its end.
typedef enum {
    GOAL_ROUND_TRIP, // From the origin into a hard chunk and back, keeping out of gates.
    GOAL_ROAM,       // Outward for ever, keeping out of gates.
    GOAL_GATES,      // From gate to gate for ever, playing each.
    GOAL_GOLD,       // In a level: all the gold that it can get to, and then the exit.
} PilotGoal;

// One pilot plays one run.
Pilot *pilot_create(TacticsLookup *lookup, PilotGoal goal);
// Before the run begins. The default is the expert. Each `seed` trembles in its own way.
void pilot_use_hand(Pilot *pilot, const Hand *hand, uint64_t seed);
void pilot_destroy(Pilot *pilot);

// The input for the next tick of `stage`, the outermost one. Call it once before each tick.
Input pilot_input(Pilot *pilot, Stage *stage);

// Whether the stage is won, or the round trip is made.
bool pilot_finished(const Pilot *pilot, const Stage *stage);
