// Rays, for beams, draughts and lines of fire. A ray keeps to its own level of the map.
#pragma once

#include "sim/stage.h"

typedef struct {
    float distance; // To what it met, or its whole reach.
    Place at;
    Vec2 normal;  // Of what it met: zero if it met nothing.
    Thing *thing; // If that is what it met.
    bool ball;    // Likewise.
} RayHit;

// Which bodies stop a ray, besides walls and posts. `thing` is NULL for the ball.
typedef bool RayFilter(const Thing *thing, const void *context);

// `direction` is a unit vector. A body that it starts inside does not stop it. With no `filter`,
// any other does.
RayHit ray_cast(Stage *stage, Place from, Vec2 direction, float reach, RayFilter *filter,
                const void *context);
