// Rolls the ball to a tile, in any world seen from above. It walks the map's links, so it keeps to
// its own passage where tiles share coordinates.
#pragma once

#include "sim/stage.h"

enum { PILOT_HOLD_TICKS = 6 }; // How long each input is held.

// How much closer than its radius the ball would be to something that moves and hurts, were it at
// `offset` from where it is now, `ticks` from now. Negative when it is clear, by that many tiles.
typedef float Peril(Stage *stage, Vec2 offset, int ticks);

typedef struct {
    Tile goal;    // It is routed to afresh when it changes, at a cost in line with its distance.
    Peril *peril; // Optional.
} Course;

typedef struct Navigator Navigator;

Navigator *navigator_create(void);
void navigator_destroy(Navigator *navigator);

// Drops the route, as when the map is another one.
void navigator_forget(Navigator *navigator);

// The input to hold next. It keeps off spikes, bumpers and any gate that is not the goal, and
// takes gold that is on its way.
Input navigator_steer(Navigator *navigator, Stage *stage, const Course *course);
