// The way to the ending. Three gates of a ring wake its guardian, beating that wins the ring's
// seal, and the fifth seal opens the last Well under the first room.
#pragma once

#include "sim/stage.h"
#include "worlds/labyrinth/gen/maze.h"
#include "worlds/labyrinth/progress.h"

// Makes the maze show the lairs and the last Well that `progress` has opened.
void campaign_open_ways(Maze *maze, Progress *progress);

// The lair or the last Well, if that is the next step. False while it is a gate.
bool campaign_next_step(Maze *maze, const Progress *progress, Tile *step);

// What a win behind a gate has brought.
typedef struct {
    int32_t gold;    // Banked, with what was carried.
    int woken_ring;  // Or 0, like the next two.
    int beaten_ring; // Of a guardian.
    int sealed_ring;
    bool ending;
} Winnings;

// Records the win behind the gate of that kind on `tile`, and pays for it.
Winnings campaign_pay(Maze *maze, Progress *progress, Tile tile, TileKind kind, const Tally *won);

void campaign_announce(Stage *stage, const Winnings *winnings);
