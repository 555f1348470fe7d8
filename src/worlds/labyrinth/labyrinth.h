// The rules of the Labyrinth. This file streams the endless maze around the ball and keeps the
// records; lanterns.h has gold, death and travel, gates.h and passage.h the ways to other
// worlds, underground.h the cavern below, and upgrades.h what they pay.
#pragma once

#include "sim/stage.h"
#include "worlds/labyrinth/gen/maze.h"
#include "worlds/labyrinth/live_rooms.h"
#include "worlds/labyrinth/passage.h"
#include "worlds/labyrinth/underground.h"

extern const Rules LABYRINTH_RULES;

// The `state` of a stage with those rules.
typedef struct {
    Maze maze;
    LiveRooms live;
    Progress *progress; // The saved one, or `unsaved` in a quick run.
    Progress unsaved;
    RoomAt room; // The ball's.
    int ring;
    bool dead; // The ball lies where it fell for as long as it is held.
    Passage passage;
    Underground underground;
    int mending_coins; // Taken toward PERK_MEND's next heart.
    int paying_bumps;  // Left to PERK_JACKPOT until the next new room.
} Labyrinth;

// For other rules that play in the maze, whose state must begin with a Labyrinth.

// Opens the maze, on the stage's saved progress or on none.
void labyrinth_open(Stage *stage);
void labyrinth_close(Stage *stage);

// Keeps the rooms around the ball alive, and their obstacles moving.
// True if the ball is in another room than before.
bool labyrinth_stream(Stage *stage);

uint64_t labyrinth_hash(const Stage *stage, uint64_t hash);
