// Lays a cavern flat for the screen. Where two nodes share a place the upper one shows, until the
// ball's light falls into the lower: then that cuts through it for as long as it is lit. At a
// mouth the Labyrinth gives way in the same manner, first to the passage and then to the dark.
#pragma once

#include "view/look.h"
#include "worlds/caverns/caverns.h"

// A row, as a Look gives it. `ball` may be the Labyrinth's, outside a mouth.
void cavern_cells(const CavernState *state, Place ball, Tile first, int count, Cell *cells);

// From 1 outside a mouth to 0 a few tiles within it.
float cavern_daylight(const CavernState *state, Place ball);
