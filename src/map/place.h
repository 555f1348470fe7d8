// A point on a map: a tile and an offset inside it. It is as exact a million rooms out as at the
// origin, and it knows which of two crossing passages it is in.
#pragma once

#include "base/vec.h"
#include "map/tile.h"

typedef struct {
    Tile tile;
    Vec2 offset; // From the tile's top-left corner: 0 to 1.
} Place;

static inline Vec2 side_vector(Side side) {
    return vec2((float)side_dx(side), (float)side_dy(side));
}

static inline Place place_centre(Tile tile) {
    return (Place){tile, {0.5F, 0.5F}};
}

// The vector from `from` to `to`, whatever their levels.
static inline Vec2 place_between(Place from, Place to) {
    return vec2((float)(to.tile.x - from.tile.x) + (to.offset.x - from.offset.x),
                (float)(to.tile.y - from.tile.y) + (to.offset.y - from.offset.y));
}

// Walks `by` through the map's links, going round walls where a corner gives the choice.
Place place_move(TileMap *map, Place from, Vec2 by);

// Whether walking straight from `from` toward `to` would arrive at it, and not above or below it.
static inline bool place_shares_level(TileMap *map, Place from, Place to) {
    return from.tile.node == to.tile.node ||
           place_move(map, from, place_between(from, to)).tile.node == to.tile.node;
}
