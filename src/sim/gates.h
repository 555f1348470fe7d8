// The Labyrinth's gates: pointing to the nearest, going through one, and what clearing it pays.
// The world behind a gate is an inner stage, and nothing that happens there can cost progress.
#pragma once

#include "gen/landmarks.h"
#include "sim/labyrinth.h"

// The nearest gate to the ball that is not yet cleared, as the crow flies.
Gate gates_nearest(Labyrinth *labyrinth);

// Points the stage's aim at it, and begins any cavern that is near. Call in each new room.
void gates_aim(Stage *stage);

void gates_start(Stage *stage);
void gates_reach(Stage *stage, Tile tile, TileKind kind);
void gates_settle(Stage *stage, CommandKind command);
