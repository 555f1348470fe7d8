// The distance field from which the shaders draw walls of any outline: see FieldTexel.
#pragma once

#include "view/draw_list.h"

// A tile's floor and those of its eight neighbours, which are all that its part of the field needs.
typedef struct {
    TileLayers tiles[3][3];
} Neighbourhood;

// The floor with only what the field shows: TILE_FLOOR, a wall, a corner, a hole or a pit.
TileLayers field_shape(TileLayers layers);

// Fills in the texels of the tile at (x, y) of the window.
void field_write(DrawList *list, int x, int y, const Neighbourhood *around);
