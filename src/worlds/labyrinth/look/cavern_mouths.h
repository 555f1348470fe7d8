// The mouths that join a cavern to the Labyrinth, seen from either side.
#pragma once

#include "map/graph.h"
#include "view/look.h"
#include "view/paint.h"

void cavern_paint_mouths(DrawContext *scene, const Graph *graph);

// For the Labyrinth's look: its cells, with the mouth of any cavern cut into them, and that mouth.
void cavern_cells_from_above(const Stage *labyrinth, Tile first, int count, Cell *cells);
void cavern_paint_from_above(DrawContext *scene);

// From 0 to 1 and round again: the pace of the draught that blows in at a mouth.
float cavern_drift(const DrawContext *scene);

// Whether a mouth is near enough to be on screen.
bool cavern_may_show(const Stage *labyrinth);
