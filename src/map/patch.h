// The tiles around one tile, unfolded from the graph and laid flat. It spreads only through the
// floor, so it shows the centre's own passage and nothing above or below it.
#pragma once

#include "map/tile.h"

// Tiles each way from the centre: the usual, and the most.
enum { PATCH_REACH = 2, PATCH_MOST_REACH = 4, PATCH_MOST_SIZE = 2 * PATCH_MOST_REACH + 1 };

typedef struct {
    Tile tile;
    TileLayers layers; // TILE_WALL wherever the floor does not lead.
} PatchCell;

typedef struct {
    int reach;
    PatchCell cells[PATCH_MOST_SIZE * PATCH_MOST_SIZE]; // By patch_index.
} Patch;

void patch_unfold(Patch *patch, TileMap *map, Tile centre, int reach);

static inline bool patch_holds(const Patch *patch, int dx, int dy) {
    return int_abs(dx) <= patch->reach && int_abs(dy) <= patch->reach;
}

// Of the tile (dx, dy) from the centre, as for the rest.
static inline int patch_index(const Patch *patch, int dx, int dy) {
    return (dy + patch->reach) * (2 * patch->reach + 1) + dx + patch->reach;
}

// Beyond the patch all is wall.
static inline TileLayers patch_layers(const Patch *patch, int dx, int dy) {
    return patch_holds(patch, dx, dy) ? patch->cells[patch_index(patch, dx, dy)].layers
                                      : (TileLayers){TILE_WALL};
}

static inline TileKind patch_kind(const Patch *patch, int dx, int dy) {
    return layers_top(patch_layers(patch, dx, dy));
}

static inline Tile patch_tile(const Patch *patch, int dx, int dy) {
    return patch->cells[patch_index(patch, dx, dy)].tile;
}
