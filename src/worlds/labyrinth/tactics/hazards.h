// The Labyrinth's moving obstacles as the navigator sees them. A driven one keeps to a pattern, so
// it can be timed. A free one moves with the pilot's own tilt: if it hurts, all that it can reach
// is a threat.
#pragma once

#include "pilot/course.h"
#include "worlds/labyrinth/labyrinth.h"

// Adds those of one room to the `count` threats already there, as a Foresight would write them.
// Returns how many there are now.
int hazards_foresee(Stage *stage, RoomAt at, int ticks, Threat threats[THREATS_MAX], int count);

// A Toll that leads the route along the lanes between them.
int hazards_toll(Maze *maze, Tile tile);
