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

enum { OUTLINE_MAX_EDGES = 16 + 9 * (CORNER_MAX_POINTS - 1) };

// Writes the edges that something inside the centre tile could reach before it leaves the ring
// of tiles around it, measured from the centre tile's top-left corner. Returns how many.
int outline_trace(const Patch *patch, Edge edges[OUTLINE_MAX_EDGES]);
