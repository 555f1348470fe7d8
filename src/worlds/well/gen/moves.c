#include "worlds/well/gen/moves.h"

// A gap one cell wide is no way down unless a wall stops the ball over it: a fast ball skips it.
// clang-format off
const WellMove WELL_MOVES[] = {
    {{"..?",
      "##?"}, false}, // Roll along.
    {{"...",
      "#.."}, true},  // Roll off into a wide gap.
    {{"..#",
      "#.?"}, true},  // Roll against a wall and slide down it.
};
// clang-format on

const int WELL_MOVE_COUNT = COUNT_OF(WELL_MOVES);

static bool move_fits(const Grid *grid, const WellMove *move, int x, int y, int way) {
    for (int down = 0; down < 2; down++) {
        for (int ahead = 0; ahead < WELL_MOVE_WIDTH; ahead++) {
            char mark = move->rows[down][ahead];
            if (mark != '?' && (mark == '#') != well_is_solid(grid, x + ahead * way, y + down))
                return false;
        }
    }
    return true;
}

static bool leads_down(const Grid *grid, int x, int y, int way) {
    for (;; x += way) {
        const WellMove *move = WELL_MOVES;
        while (!move_fits(grid, move, x, y, way))
            if (++move == WELL_MOVES + WELL_MOVE_COUNT) return false;
        if (move->descends) return true;
    }
}

int well_mend_row(Grid *grid, int y) {
    int dug = 0;
    // Odd rows are dug from the right, so that the holes favour neither side.
    for (int i = 0; i < grid->width; i++) {
        int x = y & 1 ? grid->width - 1 - i : i;
        if (!well_can_stand(grid, x, y) || leads_down(grid, x, y, 1) || leads_down(grid, x, y, -1))
            continue;
        grid_set(grid, x, y + 1, TILE_FLOOR);
        dug++;
        i = -1; // The new hole may have cut another place off.
    }
    return dug;
}
