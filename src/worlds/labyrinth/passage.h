// The ball's passage through a gate of the Labyrinth, and what clearing it pays. The world behind a
// gate is an inner stage, and nothing that happens there can cost progress.
#pragma once

#include "worlds/labyrinth/campaign.h"
#include "worlds/labyrinth/underground.h"

// How far the ball has gone through the gate that it last met.
typedef enum {
    PASSAGE_NONE,
    PASSAGE_ENTERING, // It is being drawn in.
    PASSAGE_INSIDE,
    PASSAGE_UNDER,    // It has rolled into the cavern that lies under the maze.
    PASSAGE_CLEARED,  // It has won, and is about to come back.
    PASSAGE_RETURNED, // It is on the gate, which will not take it until it has rolled off.
} PassageStep;

// It borrows the maze and the progress, and owns its Underground.
typedef struct {
    Maze *maze;
    Progress *progress;
    Underground underground;

    PassageStep step;
    Tile gate;
    TileKind kind;
    int ticks; // Until the ball comes back.
    Winnings winnings;
} Passage;

void passage_init(Passage *passage, Maze *maze, Progress *progress);
// Call once the ball has been set down.
void passage_start(Passage *passage, const Stage *stage);

// The gate of a room that has one, or the mouth of its cavern.
Tile passage_way_in(Passage *passage, RoomAt room);

// `stage` is the Labyrinth's.
void passage_enter(Passage *passage, Stage *stage, Tile gate);
// True as the ball comes back with its `winnings`.
bool passage_tick(Passage *passage, Stage *stage, CommandKind command);

// For a stage that has just started: begins afresh the world behind the gate that the ball is on,
// or `under` the mouth that it is at. False, and nothing changes, if there is none.
bool passage_reenter(Passage *passage, Stage *stage, bool under);
