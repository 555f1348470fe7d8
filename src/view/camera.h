// Follows the ball and looks ahead of it. Everything is measured from the ball, so the camera
// cannot tell a room a million out from the first, or one map from the next.
#pragma once

#include "view/look.h"

// All zero is a camera at rest on the ball.
typedef struct {
    Vec2 offset;   // From the ball at the last tick.
    Vec2 velocity; // Over the map, in tiles a second.
    Vec2 lead;     // The ball's velocity, smoothed, as a distance.
} Camera;

void camera_cut(Camera *camera, const Stage *stage, const Look *look);
void camera_tick(Camera *camera, const Stage *stage, const Look *look);

// The offset at a moment between the last two ticks.
Vec2 camera_offset(const Camera *camera, float alpha);

// From the middle of a screen of this shape to its corner, in tiles.
Vec2 camera_reach(const Look *look, int width, int height);
