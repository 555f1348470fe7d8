// Rolls the ball to a tile, in any world seen from above.
//
// It keeps a plan for the next second and a half. Before each input it tries a few dozen changes
// to that plan on a model of the ball, and keeps those that are quicker, safer or smoother. So
// slowing for a bend, swerving for a coin and waiting for a rotor all come from one search.
#pragma once

#include "pilot/course.h"
#include "sim/stage.h"

enum { PILOT_HOLD_TICKS = 6 }; // How long each input is held.

#define NAVIGATOR_TOP_SPEED 14.0F // Tiles a second.

typedef struct Navigator Navigator;

Navigator *navigator_create(void);
void navigator_destroy(Navigator *navigator);

// Drops the route and the plan, as when the map is another one.
void navigator_forget(Navigator *navigator);

// The input to hold next. It keeps off spikes, bumpers and any gate that is not the goal, and
// takes gold that is on its way.
Input navigator_steer(Navigator *navigator, Stage *stage, const Course *course);
