// The Labyrinth's gates: which to make for, and what world lies behind one.
#pragma once

#include "level/level.h"
#include "sim/stage.h"
#include "worlds/labyrinth/gen/landmarks.h"
#include "worlds/labyrinth/gen/maze.h"
#include "worlds/labyrinth/progress.h"

// The nearest gate to `room` that is not yet cleared, as the crow flies. Until every seal is won,
// it is one of the lowest ring that has none.
Gate gates_nearest(Maze *maze, const Progress *progress, RoomAt room);

// The number of the Trial that lies on `tile`.
int gates_trial(const Maze *maze, Tile tile);

// The world behind a gate of that kind takes its seed and difficulty from the gate's place. NULL
// for a Trial that has not arrived yet.
const Rules *gates_behind(const Stage *stage, Maze *maze, Tile gate, TileKind kind, Setup *setup);
