// The tiles in view. They are read again only when they may have changed, which keeps the draw
// list's window and field up to date; floors and what stands on them are painted every frame.
#pragma once

#include "view/field.h"
#include "view/look.h"

// A tile of a floor that has a shader of its own. Its quad lacks only its place on the screen.
typedef struct {
    Tile tile;
    FloorQuad quad;
} TerrainFloor;

typedef struct {
    bool stale;                             // Set it when anything may have happened to the map.
    Bounds area;                            // As last read.
    Cell cells[TERRAIN_SIZE][TERRAIN_SIZE]; // From the area's corner.
    Neighbourhood measured[TERRAIN_SIZE][TERRAIN_SIZE]; // What each tile's field was made from.
    Cell things[TERRAIN_SIZE * TERRAIN_SIZE];
    TerrainFloor floors[2 * TERRAIN_SIZE * TERRAIN_SIZE];
    int thing_count, floor_count;
} Terrain;

void terrain_init(Terrain *terrain);
void terrain_paint(Terrain *terrain, DrawContext *scene, const Look *look);

// A row of the stage's map, flat and fully lit.
void terrain_flat_cells(const Stage *stage, Tile first, int count, Cell *row);
