// Digs a Well: shafts of ledges, blocks and gold, one under another in a single grid, with a calm
// landing above each and a last one, with the exit, at the bottom. See docs/well.md.
#pragma once

#include "map/grid.h"

enum {
    WELL_WIDTH = 9,
    WELL_SHAFT_ROWS = 100,
    WELL_LANDING_ROWS = 12,
    WELL_PITCH = WELL_LANDING_ROWS + WELL_SHAFT_ROWS,
    // Counted from the top of a landing. Its funnel drops the ball onto a ledge with a lantern.
    WELL_FUNNEL_ROW = 3,
    WELL_LANTERN_ROW = 8,
};

static inline Bounds well_shaft_bounds(int shaft) {
    return (Bounds){0, shaft * WELL_PITCH + WELL_LANDING_ROWS, WELL_WIDTH, WELL_SHAFT_ROWS};
}

// On the landing above `shaft`. The exit stands where one more shaft would have its lantern.
static inline Tile well_lantern(int shaft) {
    return (Tile){WELL_WIDTH / 2, shaft * WELL_PITCH + WELL_LANTERN_ROW, 0};
}

// Makes `grid`, which the caller frees. `density` is the percentage of each shaft that is solid.
void well_dig(Grid *grid, uint64_t seed, int shafts, int density);
