// The eight ways to lay a template down: quarter turns clockwise, plus ORIENTATION_MIRRORED if it
// is first mirrored left to right.
#pragma once

#include "worlds/labyrinth/gen/room.h"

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

static inline Vec2 orient_vector(Vec2 vector, int orientation) {
    if (orientation & ORIENTATION_MIRRORED) vector.x = -vector.x;
    for (int i = 0; i < (orientation & 3); i++) vector = vec2(-vector.y, vector.x);
    return vector;
}

// A corner's direction names the first of its two sides, clockwise. A blinking floor's is a phase.
static inline TileLayers orient_layers(TileLayers layers, int orientation) {
    Side side = orient_side(layers.direction, orientation);
    if (tile_is_corner(layers.floor))
        layers.direction = (uint8_t)side_turn(side, orientation & ORIENTATION_MIRRORED ? 3 : 0);
    else if (tile_is_directed(layers.floor) && !TILE_KINDS[layers.floor].surface.blink_ticks)
        layers.direction = (uint8_t)side;
    return layers;
}

static inline int orient_doors(int doors, int orientation) {
    if (orientation & ORIENTATION_MIRRORED)
        doors = (doors & NORTH_AND_SOUTH) | sides_turn(doors & EAST_AND_WEST, 2);
    return sides_turn(doors, orientation & 3);
}
