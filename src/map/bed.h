// Patches of one floor, such as a bowl or a sheet of ice. A hole or a corner takes the whole of its
// tile, but does not break the patch in which it lies.
#pragma once

#include "map/tile.h"

static inline bool tile_is_inset(TileKind floor) {
    return floor == TILE_HOLE || tile_is_corner(floor);
}

// The floor of the patch to which `tile` belongs: its own, or one that lies on two sides of it.
TileLayers bed_at(TileMap *map, Tile tile);

// How many more tiles of the same bed lie toward `side`, up to `most`.
int bed_run(TileMap *map, Tile tile, Side side, int most);
