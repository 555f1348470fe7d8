// The few moves that a Well may demand of its player, and the mending that makes them enough.
//
// The table is cautious: each move is made by holding a tilt, with no jump, shot or timing, and
// blocks count as wall. A move ends on the same row or on the next, so if every place to stand
// has a way off its row, the bottom can be reached from them all.
#pragma once

#include "map/grid.h"

enum { WELL_MOVE_WIDTH = 3 };

// What lies ahead of a ball that stands at the left of the upper row, or the mirror image:
// '.' is open, '#' is solid and '?' is either. The ball ends up in the second column.
typedef struct {
    char rows[2][WELL_MOVE_WIDTH + 1];
    bool descends;
} WellMove;

extern const WellMove WELL_MOVES[];
extern const int WELL_MOVE_COUNT;

static inline bool well_is_solid(const Grid *grid, int x, int y) {
    return tile_is_solid(grid_get(grid, x, y));
}

static inline bool well_can_stand(const Grid *grid, int x, int y) {
    return !well_is_solid(grid, x, y) && well_is_solid(grid, x, y + 1);
}

// Digs out the floor under row `y` until every place to stand on it has a way off. Changes only
// row y + 1, so a grid is mended in one pass from the top. Returns how many cells it dug.
int well_mend_row(Grid *grid, int y);
