// The Labyrinth's gates: which to make for, and what world lies behind one.
#pragma once

#include "sim/stage.h"
#include "worlds/labyrinth/gen/landmarks.h"
#include "worlds/labyrinth/gen/maze.h"
#include "worlds/labyrinth/progress.h"

// The nearest gate to `room` that is not yet cleared, as the crow flies. Until every seal is won,
// it is one of the lowest ring that has none.
Gate gates_nearest(Maze *maze, const Progress *progress, RoomAt room);

// The world behind a gate takes its seed and difficulty from the gate's place.
Setup gates_setup(const Stage *stage, Maze *maze, const Rules *rules, Tile gate);
