// Digs one section of a Well into a grid of its own: a calm landing, and under it a shaft of
// ledges, blocks and gold. See docs/well.md.
#pragma once

#include "map/grid.h"
#include "things/foes/borer.h"
#include "worlds/well/gen/zones.h"

enum {
    WELL_WIDTH = BORER_WIDTH,
    WELL_SHAFT_ROWS = 100,
    WELL_LANDING_ROWS = 12,
    WELL_PITCH = WELL_LANDING_ROWS + WELL_SHAFT_ROWS,
    WELL_GRID_ROWS = WELL_PITCH + 1, // The last stands for the open air of the next landing.
    // Counted from the top of a landing. Its funnel drops the ball onto a ledge with a lantern.
    WELL_FUNNEL_ROW = 3,
    WELL_LANTERN_ROW = 8,
};

// All that decides one shaft.
typedef struct {
    uint64_t seed;
    int edition;
    int index;   // From 0, at the top.
    int density; // The percentage of it that is solid.
    int level;   // From 0. A higher one has more foes that hurt, sooner and faster.
    Zone zone;
    bool lair; // It is the boss's.
} ShaftPlan;

// On the landing above `shaft`. The exit stands where one more shaft would have its lantern.
static inline Tile well_lantern(int shaft) {
    return (Tile){WELL_WIDTH / 2, shaft * WELL_PITCH + WELL_LANTERN_ROW, 0};
}

// The row of a lair's grid on whose top the boss makes that stand.
static inline int well_stand_row(int stand) {
    return WELL_PITCH - 4 - (BORER_STANDS - 1 - stand) * BORER_DIVE_ROWS;
}

// Clears the grid, and makes a funnel over a ledge that bears the centrepiece. Under the exit, all
// is rock.
void well_dig_landing(Grid *grid, TileKind centrepiece);

void well_dig_shaft(Grid *grid, const ShaftPlan *plan);
