// Tiles, and the one interface through which outlines, paths, sight and drawing walk a map.
//
// A map is a graph: each tile knows its neighbour on each side. A step always moves one unit in
// x or y, but two tiles may share coordinates, as when one passage runs under another.
#pragma once

#include "base/numbers.h"

// Clockwise on screen.
typedef enum { SIDE_NORTH, SIDE_EAST, SIDE_SOUTH, SIDE_WEST, SIDE_COUNT } Side;

static inline int side_dx(Side side) {
    return (side == SIDE_EAST) - (side == SIDE_WEST);
}

static inline int side_dy(Side side) {
    return (side == SIDE_SOUTH) - (side == SIDE_NORTH);
}

static inline Side side_turn(Side side, int quarters_clockwise) {
    return (Side)((side + quarters_clockwise) & 3);
}

static inline Side side_opposite(Side side) {
    return side_turn(side, 2);
}

// Sets of sides, such as a room's doors, are masks of these bits.
static inline int side_bit(Side side) {
    return 1 << side;
}

enum {
    ALL_SIDES = (1 << SIDE_COUNT) - 1,
    NORTH_AND_SOUTH = 1 << SIDE_NORTH | 1 << SIDE_SOUTH,
    EAST_AND_WEST = 1 << SIDE_EAST | 1 << SIDE_WEST,
};

// From 0 to 3 quarters.
static inline int sides_turn(int sides, int quarters_clockwise) {
    return (sides | sides << SIDE_COUNT) >> (SIDE_COUNT - quarters_clockwise) & ALL_SIDES;
}

// What stands on a tile. Everything in a world that does not move is one of these.
typedef enum {
    TILE_FLOOR,
    TILE_WALL,
    TILE_BLOCK, // A wall that can be broken.
    TILE_SPIKE,
    TILE_BUMPER,
    TILE_GOLD,
    TILE_LANTERN,
    TILE_LANTERN_LIT,
    TILE_GATE_WELL,
    TILE_GATE_VAULT,
    TILE_GATE_CAVERN,
    TILE_GATE_CLEARED,
    TILE_KEY,
    TILE_EXIT,
    TILE_KIND_COUNT
} TileKind;

static inline bool tile_is_solid(TileKind kind) {
    return kind == TILE_WALL || kind == TILE_BLOCK;
}

// A post stands on the floor, and the ball bounces off it.
static inline bool tile_is_post(TileKind kind) {
    return kind == TILE_SPIKE || kind == TILE_BUMPER;
}

// One that has not been cleared.
static inline bool tile_is_gate(TileKind kind) {
    return kind >= TILE_GATE_WELL && kind <= TILE_GATE_CAVERN;
}

static inline bool tile_is_open(TileKind kind) {
    return !tile_is_solid(kind) && !tile_is_post(kind);
}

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
    TileKind (*kind)(TileMap *map, Tile tile);
    Tile (*step)(TileMap *map, Tile tile, Side side); // NULL on a flat map.
};

static inline TileKind map_kind(TileMap *map, Tile tile) {
    return map->kind(map, tile);
}

static inline Tile map_step(TileMap *map, Tile tile, Side side) {
    return map->step ? map->step(map, tile, side) : tile_beside(tile, side);
}

// A rectangle of tiles or of rooms.
typedef struct {
    int32_t x, y, width, height;
} Bounds;
