// The tiles in view. They are read again only when they may have changed, which keeps the draw
// list's terrain window up to date; whatever stands on them is painted every frame.
#pragma once

#include "view/draw_list.h"
#include "view/look.h"

typedef struct {
    bool stale;  // Set it when anything may have happened to the map.
    Bounds area; // As last read.
    Cell things[TERRAIN_SIZE * TERRAIN_SIZE];
    int thing_count;
} Terrain;

void terrain_paint(Terrain *terrain, DrawContext *scene, const Look *look);

// A row of the stage's map, flat and fully lit.
void terrain_flat_cells(const Stage *stage, Tile first, int count, Cell *row);
