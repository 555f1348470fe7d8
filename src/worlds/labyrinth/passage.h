// The ball's passage through a gate of the Labyrinth, and what clearing it pays. The world behind a
// gate is an inner stage, and nothing that happens there can cost progress.
#pragma once

#include "sim/stage.h"

// How far the ball has gone through the gate that it last met.
typedef enum {
    PASSAGE_NONE,
    PASSAGE_ENTERING, // It is being drawn in.
    PASSAGE_INSIDE,
    PASSAGE_UNDER,    // It has rolled into the cavern that lies under the maze.
    PASSAGE_CLEARED,  // It has won, and is about to come back.
    PASSAGE_RETURNED, // It is on the gate, which will not take it until it has rolled off.
} PassageStep;

typedef struct {
    PassageStep step;
    Tile gate;
    int ticks;     // Until the ball comes back.
    int32_t prize; // The gold that clearing the gate banked.
} Passage;

// Each takes the Labyrinth's stage, and is called by the rule of the same name.
void passage_start(Stage *stage);
void passage_reach(Stage *stage, Tile tile, TileKind kind);
void passage_settle(Stage *stage, CommandKind command);

// For a stage that has just started: begins afresh the world behind the gate that the ball is on,
// or `under` the mouth that it is at. False, and nothing changes, if there is none.
bool passage_reenter(Stage *stage, bool under);
