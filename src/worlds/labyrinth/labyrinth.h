// The rules of the Labyrinth. This file holds the parts together, and hands each what it needs.
//
//     roaming                     streams the endless maze round the ball
//     gold, lanterns, hunt        the wager
//     gates, passage, underground the ways to other worlds
//     campaign, homecoming        guardians, seals and the ending
//     offers, shop, outfit        what gold buys, and what is worn
//     feats                       what is worth trying
#pragma once

#include "worlds/labyrinth/feats.h"
#include "worlds/labyrinth/gold.h"
#include "worlds/labyrinth/homecoming.h"
#include "worlds/labyrinth/hunt.h"
#include "worlds/labyrinth/passage.h"
#include "worlds/labyrinth/roaming.h"

extern const Rules LABYRINTH_RULES;

typedef enum { QUEST_GATE, QUEST_GUARDIAN, QUEST_LAST_WELL, QUEST_GOLD, QUEST_LANTERN } Quest;

// The `state` of a stage with those rules.
typedef struct {
    Roaming roaming; // First, as in every world that plays in the maze.
    int ring;
    Tile machine; // The middle of it, in the first room.
    bool dead;    // The ball lies where it fell for as long as it is held.
    Passage passage;
    Earnings earnings;
    Hunt hunt;
    Homecoming homecoming;
    FeatWatch feats;

    Quest quest; // That the arrow serves.
    bool has_gate;
    RoomAt gate;   // That it last led to.
    RoomAt refuge; // The lantern that it leads to, while the hunter is awake.
} Labyrinth;
