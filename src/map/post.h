// The shapes of spikes and bumpers, shared by the physics, the picture and the checks that a room
// can be crossed.
#pragma once

#include "base/vec.h"
#include "map/tile.h"

#define BALL_RADIUS 0.4F
#define SPIKE_RADIUS 0.3F // Smaller than it is drawn, so that a graze is forgiven.

// A circle that lies within its tile.
typedef struct {
    Vec2 centre; // From the tile's top-left corner.
    float radius;
    Vec2 facing; // Away from the walls beside it: a unit vector, or zero to point all round.
} Post;

Post post_shape(TileMap *map, Tile tile, TileKind kind);
