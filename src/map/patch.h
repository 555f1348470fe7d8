// The tiles around one tile, unfolded from the graph and laid flat. It spreads only through the
// floor, so it shows the centre's own passage and nothing above or below it.
#pragma once

#include "map/tile.h"

enum { PATCH_REACH = 2, PATCH_SIZE = 2 * PATCH_REACH + 1 };

typedef struct {
    Tile tile;
    TileLayers layers; // TILE_WALL wherever the floor does not lead.
} PatchCell;

typedef struct {
    PatchCell cells[PATCH_SIZE][PATCH_SIZE]; // [y][x], with the centre in the middle.
} Patch;

void patch_unfold(Patch *patch, TileMap *map, Tile centre);

// The tile (dx, dy) from the centre. Beyond the patch all is wall.
static inline TileLayers patch_layers(const Patch *patch, int dx, int dy) {
    if (int_abs(dx) > PATCH_REACH || int_abs(dy) > PATCH_REACH) return (TileLayers){TILE_WALL};
    return patch->cells[dy + PATCH_REACH][dx + PATCH_REACH].layers;
}

static inline TileKind patch_kind(const Patch *patch, int dx, int dy) {
    return layers_top(patch_layers(patch, dx, dy));
}

static inline Tile patch_tile(const Patch *patch, int dx, int dy) {
    return patch->cells[dy + PATCH_REACH][dx + PATCH_REACH].tile;
}
