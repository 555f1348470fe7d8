// Tiles, and the one interface through which outlines, paths, sight and drawing walk a map.
//
// A map is a graph: each tile knows its neighbour on each side. A step always moves one unit in
// x or y, but two tiles may share coordinates, as when one passage runs under another.
#pragma once

#include "map/tile_kinds.h"

typedef struct {
    int32_t x, y;
    int32_t node; // Tells apart the tiles at one (x, y). Always 0 on a flat map.
} Tile;

static inline bool tile_equal(Tile a, Tile b) {
    return a.x == b.x && a.y == b.y && a.node == b.node;
}

// The neighbour on a flat map.
static inline Tile tile_beside(Tile tile, Side side) {
    return (Tile){tile.x + side_dx(side), tile.y + side_dy(side), 0};
}

// The tile `ahead` steps toward `side` and then `right` steps to the right, in the same node.
Tile tile_toward(Tile tile, Side side, int ahead, int right);

// Along the axis on which they are farther apart, whatever their nodes.
int tiles_apart(Tile a, Tile b);

// The first member of each kind of map. Every tile has four neighbours: beyond a map's edge they
// are walls. A map may fill caches as it is read, so it is never const.
typedef struct TileMap TileMap;
struct TileMap {
    TileLayers (*layers)(TileMap *map, Tile tile);
    Tile (*step)(TileMap *map, Tile tile, Side side);        // NULL on a flat map.
    void (*set)(TileMap *map, Tile tile, TileLayers layers); // NULL on one that is only searched.
};

static inline TileLayers map_layers(TileMap *map, Tile tile) {
    return map->layers(map, tile);
}

static inline TileKind map_kind(TileMap *map, Tile tile) {
    return layers_top(map_layers(map, tile));
}

static inline void map_take_item(TileMap *map, Tile tile) {
    TileLayers layers = map_layers(map, tile);
    layers.item = TILE_NO_ITEM;
    map->set(map, tile, layers);
}

static inline Tile map_step(TileMap *map, Tile tile, Side side) {
    return map->step ? map->step(map, tile, side) : tile_beside(tile, side);
}

// Whether no wall lies along that side of `tile`, on either hand.
static inline bool map_is_passable(TileMap *map, Tile tile, Side side) {
    int beyond = layers_closed_sides(map_layers(map, map_step(map, tile, side)));
    return !(layers_closed_sides(map_layers(map, tile)) & side_bit(side)) &&
           !(beyond & side_bit(side_opposite(side)));
}

// A rectangle of tiles or of rooms.
typedef struct {
    int32_t x, y, width, height;
} Bounds;
