// The places in a template where a moving obstacle may stand.
//
// A spot is a rectangle with a lane of floor a tile wide all round it, except on one side that may
// be against a wall. An obstacle keeps within its spot and clears the lane of spikes and bumpers.
// So none can close a room or pin the ball to a wall, and there is always a way past.
#pragma once

#include "things/obstacles/kinds.h"
#include "worlds/labyrinth/gen/template.h"

static inline bool spot_holds(const Spot *spot, int x, int y) {
    return x >= spot->x && x < spot->x + spot->width && y >= spot->y && y < spot->y + spot->height;
}

// Whether one takes any of the other's lane.
bool spots_clash(const Spot *a, const Spot *b);

Spot spot_orient(const Spot *spot, int orientation);

// Whether an obstacle of that kind can stand in the spot, facing that way.
bool spot_fits(const Spot *spot, const ObstacleKind *kind, Side heading);

// Checks the template's spots and finds their walls. If it has none, finds some that suit its
// shape.
bool spots_survey(Template *template, Error *error);
