// Rolls the ball, or a loose thing, to a tile in any world seen from above.
//
// It is a Policy for the planner. A move is a velocity along and across a Field's flow, so a change
// to one move leaves those after it still following the way. Swerving for a coin, braking for a
// hole and waiting for a rotor all come from one search.
#pragma once

#include "pilot/field.h"
#include "pilot/hand.h"
#include "pilot/planner.h"

typedef struct Navigator Navigator;

Navigator *navigator_create(const Hand *hand);
void navigator_destroy(Navigator *navigator);

// Drops the route, as when the map is another one or a way has opened.
void navigator_forget(Navigator *navigator);

// Sets the planner to work on the next move. The ball keeps off whatever hurts and any gate that is
// not the goal, and takes gold that is on its way.
void navigator_steer(Navigator *navigator, Planner *planner, Stage *stage, const Course *course);

// How far the traveller has to go, in tiles with their tolls. INFINITY if there is no way.
float navigator_distance(Navigator *navigator, const Stage *stage, const Course *course);

// The tilt that would soon bring a mover to `velocity`. It may be more than a full one.
Vec2 navigator_tilt(const Mover *mover, Vec2 velocity);

// The route as far as it has been worked out.
const Field *navigator_field(const Navigator *navigator);
