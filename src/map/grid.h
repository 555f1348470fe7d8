// A flat map of fixed size, with solid wall all round it. It owns its cells.
#pragma once

#include "map/tile.h"

typedef struct {
    TileMap map;
    int width, height;
    TileLayers *cells; // Row by row.
} Grid;

void grid_init(Grid *grid, int width, int height, TileKind fill);
void grid_free(Grid *grid);

static inline bool grid_holds(const Grid *grid, int x, int y) {
    return x >= 0 && y >= 0 && x < grid->width && y < grid->height;
}

static inline TileLayers grid_layers(const Grid *grid, int x, int y) {
    return grid_holds(grid, x, y) ? grid->cells[y * grid->width + x] : (TileLayers){TILE_WALL};
}

static inline TileKind grid_get(const Grid *grid, int x, int y) {
    return layers_top(grid_layers(grid, x, y));
}

// As layers_put does.
static inline void grid_set(Grid *grid, int x, int y, TileKind kind) {
    if (grid_holds(grid, x, y))
        grid->cells[y * grid->width + x] = layers_put(grid_layers(grid, x, y), kind);
}

// The tile of `cells[index]`.
static inline Tile grid_tile(const Grid *grid, int index) {
    return (Tile){index % grid->width, index / grid->width};
}

// How many tiles have `kind` on top.
int grid_count(const Grid *grid, TileKind kind);

void grid_fill(Grid *grid, Bounds area, TileKind kind);
