// A level laid out apart from any run: to draw its plan, or to let the autopilot try it a little at
// a time. A zeroed Preview is empty.
#pragma once

#include "pilot/pilot.h"
#include "view/view.h"

typedef struct {
    uint8_t *json;
    Stage *stage;
    Pilot *pilot;
    Tile anchor; // Where the autopilot last got to, and when.
    uint32_t anchor_tick;
} Preview;

typedef enum { SCOUT_GOING, SCOUT_THROUGH, SCOUT_FELL, SCOUT_STUCK } ScoutStatus;

// `json` must be such as level_read takes.
void preview_open(Preview *preview, Bytes json);
void preview_close(Preview *preview);

// It borrows `view`, which then begins afresh.
const DrawList *preview_picture(const Preview *preview, View *view, PlanView plan, int width,
                                int height);

// The autopilot plays one more tick.
ScoutStatus preview_scout(Preview *preview);
