// The mouths that join a cavern to the Labyrinth, seen from above.
#pragma once

#include "view/look.h"
#include "view/paint.h"

// For the Labyrinth's look: its cells, with the mouth of any cavern cut into them, and that mouth.
void cavern_cells_from_above(const Stage *labyrinth, Tile first, int count, Cell *cells);
void cavern_paint_from_above(DrawContext *scene);

// Whether a mouth is near enough to be on screen.
bool cavern_may_show(const Stage *labyrinth);
