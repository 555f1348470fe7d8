#pragma once

#include "map/side.h"

// What a room's doors make, however it is turned.
typedef enum {
    SHAPE_DEAD_END,
    SHAPE_STRAIGHT,
    SHAPE_CORNER,
    SHAPE_T,
    SHAPE_CROSS,
    SHAPE_COUNT
} Shape;

static inline Shape shape_of(int doors) {
    int count = __builtin_popcount((unsigned)doors);
    if (count == 2) return sides_turn(doors, 2) == doors ? SHAPE_STRAIGHT : SHAPE_CORNER;
    return count < 2 ? SHAPE_DEAD_END : (Shape)count;
}
