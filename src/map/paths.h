// Dijkstra maps and shortest paths on any tile map, flat or not.
//
// A PathMap is filled outward from a source. From any tile it has reached, following
// `toward` leads to the source by the cheapest way. It owns its tables, and can be cleared
// and filled again without allocating.
#pragma once

#include "map/tile.h"

enum { PATH_BLOCKED = -1 };

// The price of stepping onto `tile`: at least 1, or PATH_BLOCKED.
typedef int PathCost(void *context, TileMap *map, Tile tile);

// Whether the search may spread from `tile` to `next`, which is on that side of it.
typedef bool PathGate(void *context, Tile tile, Tile next, Side side);

typedef struct {
    Tile tile;
    int32_t distance;
    uint8_t toward; // The Side that leads to the source; SIDE_COUNT at the source.
} PathStep;

typedef struct {
    TileMap *map;
    PathCost *cost;
    PathGate *gate; // Optional: set it after paths_begin.
    void *context;
    PathStep *steps; // Every tile met so far, in the order of meeting.
    int count, capacity;
    int32_t *index; // An open-addressed table of 1 + each tile's place in `steps`.
    int index_mask;
    int32_t *frontier; // A binary heap of the steps that are not yet settled.
    int frontier_count;
} PathMap;

// It will meet at most `capacity` tiles.
void paths_init(PathMap *paths, int capacity);
void paths_free(PathMap *paths);
// Forgets the last search. With no `cost`, each open tile costs 1.
void paths_begin(PathMap *paths, TileMap *map, Tile source, PathCost *cost, void *context);

// Meets `tile` by a way that is not on the map, unless it has been met. It then stands as another
// source, at that `distance`.
void paths_join(PathMap *paths, Tile tile, int distance);

// Settles the next nearest tile and returns it, or NULL when there is none. A caller that stops
// early has a search that is bounded, or spread over several ticks.
const PathStep *paths_advance(PathMap *paths);

// Settles every tile that can be reached, and returns the farthest.
const PathStep *paths_fill(PathMap *paths);

// Settles tiles until `goal` is one of them. NULL if it cannot be reached.
const PathStep *paths_reach(PathMap *paths, Tile goal);

// NULL for a tile that has not been reached.
const PathStep *paths_find(const PathMap *paths, Tile tile);

// One tile nearer to the source, or NULL at the source.
const PathStep *paths_follow(const PathMap *paths, const PathStep *step);
