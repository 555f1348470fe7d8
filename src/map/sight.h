// Sight lines and the field of view, on any tile map. Light travels by the map's links, so it
// stays in the eye's own passage whatever lies above or below.
#pragma once

#include "map/place.h"

// Whether a straight line from `from` arrives at `to` itself without entering a wall.
bool sight_line(TileMap *map, Place from, Place to);

enum { SIGHT_REACH = 15, SIGHT_SIZE = 2 * SIGHT_REACH + 1 };

// What is seen at one pair of coordinates: one tile at most.
typedef struct {
    int32_t node;
    // From 0 to 1, how much of a floor tile is in view. A wall takes the share of the floor before
    // it, so that it shows whole.
    float share;
} VisibleTile;

typedef struct {
    Tile eye;
    VisibleTile cells[SIGHT_SIZE][SIGHT_SIZE]; // [y][x], with the eye in the middle.
} Sight;

// Looks as far as `reach` tiles along each axis, which is at most SIGHT_REACH.
void sight_look(Sight *sight, TileMap *map, Place eye, int reach);

// Its share is 0 where nothing is seen.
static inline VisibleTile sight_at(const Sight *sight, int x, int y) {
    unsigned column = (unsigned)(x - sight->eye.x + SIGHT_REACH);
    unsigned row = (unsigned)(y - sight->eye.y + SIGHT_REACH);
    return column < SIGHT_SIZE && row < SIGHT_SIZE ? sight->cells[row][column] : (VisibleTile){0};
}

// The share of that very tile, and 0 if another is seen in its place.
static inline float sight_share(const Sight *sight, Tile tile) {
    VisibleTile visible = sight_at(sight, tile.x, tile.y);
    return visible.node == tile.node ? visible.share : 0;
}
