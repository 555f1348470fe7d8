// The rules of the Labyrinth: hearts, gold, lanterns and gates, over an endless maze.
#pragma once

#include "gen/maze.h"
#include "sim/stage.h"

extern const Rules LABYRINTH_RULES;

// The `state` of a stage with those rules.
typedef struct {
    Maze maze;
    Progress *progress; // The saved one, or `unsaved` in a quick run.
    Progress unsaved;
    RoomAt room; // The ball's.
} Labyrinth;
