// How the autopilot plays one world. A world seen from above only names a goal tile and lets the
// navigator roll there; any other works out its own input.
#pragma once

#include "pilot/navigator.h"
#include "pilot/pilot.h"

// What a world's tactics have to work with.
typedef struct {
    Stage *stage; // The active one. Only read it.
    void *memory; // The tactics' own. It is zeroed whenever the active stage changes or restarts.
    Navigator *navigator;
    PilotGoal goal;
    bool turned_back, goal_reached; // The round trip's progress, which outlasts `memory`.
} PilotContext;

struct Tactics {
    size_t memory_size;

    // The input for the next PILOT_HOLD_TICKS ticks: so one press of the button lasts that long,
    // and the next can begin twice that long after it. Not called while the ball is out of play.
    Input (*decide)(PilotContext *context);

    // Optional: frees whatever `memory` points to. The stage may be gone already.
    void (*stop)(void *memory);
};

extern const Tactics LABYRINTH_TACTICS, DASH_TACTICS, VAULT_TACTICS, WELL_TACTICS, CAVERN_TACTICS;
