// A flat map of fixed size, with solid wall all round it. It owns its cells.
#pragma once

#include "map/tile.h"

typedef struct {
    TileMap map;
    int width, height;
    uint8_t *cells; // TileKinds, row by row.
} Grid;

void grid_init(Grid *grid, int width, int height, TileKind fill);
void grid_free(Grid *grid);

static inline bool grid_holds(const Grid *grid, int x, int y) {
    return x >= 0 && y >= 0 && x < grid->width && y < grid->height;
}

static inline TileKind grid_get(const Grid *grid, int x, int y) {
    return grid_holds(grid, x, y) ? (TileKind)grid->cells[y * grid->width + x] : TILE_WALL;
}

static inline void grid_set(Grid *grid, int x, int y, TileKind kind) {
    if (grid_holds(grid, x, y)) grid->cells[y * grid->width + x] = (uint8_t)kind;
}

void grid_fill(Grid *grid, Bounds area, TileKind kind);
