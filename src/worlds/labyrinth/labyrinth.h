// The rules of the Labyrinth. This file holds the parts together, and hands each what it needs:
// roaming.h streams the endless maze round the ball, gold.h and lanterns.h are the wager, gates.h
// and passage.h the ways to other worlds, underground.h the cavern below, and upgrades.h what they
// pay.
#pragma once

#include "worlds/labyrinth/gold.h"
#include "worlds/labyrinth/passage.h"
#include "worlds/labyrinth/roaming.h"

extern const Rules LABYRINTH_RULES;

// The `state` of a stage with those rules.
typedef struct {
    Roaming roaming; // First, as in every world that plays in the maze.
    int ring;
    bool dead; // The ball lies where it fell for as long as it is held.
    Passage passage;
    Earnings earnings;
    bool has_gate;
    RoomAt gate; // That the arrow leads to, when no gold lies dropped.
} Labyrinth;
