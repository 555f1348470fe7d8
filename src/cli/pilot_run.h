// A run played by the autopilot and watched for faults, for `plumb pilot`, the tests and the soak.
// A PilotRun owns its stage and its pilot.
#pragma once

#include "pilot/pilot.h"

enum { PILOT_RUN_STUCK_SECONDS = 40, PILOT_RUN_STUCK_TILES = 6 };

typedef enum {
    PILOT_RUN_GOING,
    PILOT_RUN_FINISHED,
    PILOT_RUN_LOST,
    PILOT_RUN_STUCK,     // For PILOT_RUN_STUCK_SECONDS it kept within PILOT_RUN_STUCK_TILES of one
                         // place.
    PILOT_RUN_OFF_FLOOR, // The ball is inside a wall, or its place or speed is not a number.
    PILOT_RUN_OVERDUE,   // It used up the time that pilot_run_finish gave it.
} PilotRunStatus;

typedef struct {
    Stage *stage; // The outermost one.
    Pilot *pilot;
    PilotRunStatus status;
    Input input;       // That of the last tick.
    int blows, deaths; // In whichever stage was active.
    Tile last_blow;
    int most_tries; // If not 0, the run is lost at that many blows.
    Place anchor;   // Where the ball last got to, and when.
    uint32_t anchor_tick;
} PilotRun;

void pilot_run_start(PilotRun *run, const Rules *rules, const Setup *setup, PilotGoal goal);
void pilot_run_free(PilotRun *run);

// Plays one tick. Returns whether the run is still going.
bool pilot_run_tick(PilotRun *run);

// Plays until the run ends or the stage is `seconds` old.
PilotRunStatus pilot_run_finish(PilotRun *run, int seconds);

// How it stands and where the ball is, as one line in a buffer that the next call reuses.
const char *pilot_run_describe(const PilotRun *run);
