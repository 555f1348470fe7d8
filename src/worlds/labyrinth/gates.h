// The Labyrinth's gates: where the nearest is, and what world lies behind one.
#pragma once

#include "worlds/labyrinth/gen/landmarks.h"
#include "worlds/labyrinth/labyrinth.h"

// The nearest gate to the ball that is not yet cleared, as the crow flies. Until every seal is won,
// it is one of the lowest ring that has none.
Gate gates_nearest(Labyrinth *labyrinth);

// Points the stage's aim at it.
void gates_aim(Stage *stage);

// The world behind a gate takes its seed and difficulty from the gate's place.
Setup gates_setup(Stage *stage, const Rules *rules, Tile gate);
