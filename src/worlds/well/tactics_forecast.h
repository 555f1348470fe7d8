// What the autopilot expects of the next second in the Well, should it follow a plan. The ball is
// a plain circle among squares, shots strike at once, and foes move as they always do.
#pragma once

#include "map/paths.h"
#include "worlds/well/well.h"

typedef struct {
    float column, next_column; // Where to steer, first and afterwards: tiles from the left wall.
    uint16_t presses;          // A bit for each decision, lowest first: whether the button is down.
} WellPlan;

// The input that `plan` gives at its `decision`th decision.
Input well_plan_input(const WellPlan *plan, int decision, Vec2 ball, Vec2 velocity);

// How good the outcome is, in tiles of progress. `route` is filled from the exit. Unless it is
// `hunting`, only progress and harm count.
float well_plan_worth(const WellPlan *plan, const Stage *stage, const PathMap *route, bool hunting);
