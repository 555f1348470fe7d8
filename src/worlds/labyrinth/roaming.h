// A ball at large in the endless maze: what the Labyrinth and the dash have in common. The `state`
// of such a stage begins with a Roaming.
#pragma once

#include "worlds/labyrinth/aim.h"
#include "worlds/labyrinth/live_rooms.h"
#include "worlds/labyrinth/progress.h"

typedef struct {
    Maze maze;
    LiveRooms live;
    Progress *progress; // The saved one, or `unsaved` in a quick run.
    Progress unsaved;
    RoomAt room; // The ball's.
    Place entry; // The doorway by which it came in, or where it was set down.
    Aim aim;
} Roaming;

// Opens the maze, on the stage's saved progress or on none.
void roaming_open(Stage *stage);
// Sets the ball down on `map`, which must show the maze.
void roaming_begin(Stage *stage, TileMap *map);

// Keeps the rooms round the ball alive. True if the ball is in another room than before.
bool roaming_follow(Stage *stage);

// Where the ball could be left for now: in a room that has dangers or a puzzle, at its entry.
Place roaming_resting_place(Stage *stage);

// As in Rules.
void roaming_stop(Stage *stage);
Place roaming_after_fall(Stage *stage);
uint64_t roaming_hash(const Stage *stage, uint64_t hash);
