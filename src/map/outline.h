// Turns the walls of a patch into edges. A ball catches on the seams between per-tile boxes, so
// each run of wall becomes one edge, which knows the corners that come before and after it.
#pragma once

#include "map/corner.h"
#include "map/patch.h"

// From `from` to `to`, the wall is on the right and the floor on the left, as seen on screen.
typedef struct {
    Vec2 before, from, to, after;
    bool banked; // Part of a bend, which turns a ball without slowing it.
} Edge;

enum {
    OUTLINE_MAX_TILES = (PATCH_MOST_SIZE - 2) * (PATCH_MOST_SIZE - 2),
    OUTLINE_MAX_EDGES = OUTLINE_MAX_TILES * (SIDE_COUNT + CORNER_MAX_POINTS - 1),
};

// Writes the edges of all but the patch's outermost ring, measured from the centre tile's top-left
// corner. Returns how many.
int outline_trace(const Patch *patch, Edge edges[OUTLINE_MAX_EDGES]);
