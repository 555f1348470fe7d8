// The eight ways to lay a template down: quarter turns clockwise, plus ORIENTATION_MIRRORED if it
// is first mirrored left to right.
#pragma once

#include "gen/room.h"

enum { ORIENTATION_MIRRORED = 4, ORIENTATION_COUNT = 8 };

static inline RoomCell orient_cell(RoomCell cell, int orientation) {
    if (orientation & ORIENTATION_MIRRORED) cell = room_cell(ROOM_TILES - 1 - cell.x, cell.y);
    for (int i = 0; i < (orientation & 3); i++) cell = room_cell(ROOM_TILES - 1 - cell.y, cell.x);
    return cell;
}

static inline Side orient_side(Side side, int orientation) {
    bool flipped = (orientation & ORIENTATION_MIRRORED) && side_dx(side) != 0;
    return side_turn(side, orientation + (flipped ? 2 : 0));
}

static inline int orient_doors(int doors, int orientation) {
    if (orientation & ORIENTATION_MIRRORED)
        doors = (doors & 5) | (doors & 2) << 2 | (doors & 8) >> 2;
    return ((doors | doors << 4) >> (4 - (orientation & 3))) & 15;
}
