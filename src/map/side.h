// The four sides of a tile or a room.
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
