// Moves a ball about a Labyrinth by hand, for tests of its rules.
#pragma once

#include "worlds/labyrinth/labyrinth.h"

// Plays on `progress`, which the caller owns.
Stage *stroll_open(Progress *progress);

// Sets the ball down and runs one tick.
void stroll_to(Stage *stage, Tile tile);

// The first tile of `kind` in rooms ever farther from the origin.
Tile stroll_find(Stage *stage, TileKind kind);

// Takes a heart, as a spike would.
void stroll_wound(Stage *stage);

// Fills the layout store with chunks that lie far away.
void stroll_fill_store(Progress *progress);

void stroll_command(Stage *stage, Command command);

// The amount of the last tick's event of that kind, or -1 if there was none.
int stroll_event(Stage *stage, EventKind kind);
