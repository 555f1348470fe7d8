// What must be done before the way is open. The autopilot first follows a Route, if it has one.
// Then, for as long as something bars its way, it sets off whatever sends a signal.
// Errands start zeroed, and own nothing.
#pragma once

#include "pilot/tactics.h"
#include "pilot/triggers.h"

typedef struct {
    int step;                  // Of the route.
    int kept_step;             // Where it stood at the last checkpoint.
    int step_ticks;            // For which the step or the errand in hand has lasted.
    int checkpoints, setbacks; // As the context last counted them.

    Trigger errand;   // It has no sender while the way is open.
    uint64_t circuit; // The state of signals and barriers in which that was decided, and the goal.
    uint8_t attempts[THINGS_MAX]; // At each sender, by its slot.
} Errands;

// As pilot_steer. `route` may be NULL.
void errands_steer(Errands *errands, PilotContext *context, const Route *route,
                   const Course *course);

// Makes for `goal` instead, and keeps count of what gets done meanwhile.
void errands_detour(Errands *errands, PilotContext *context, const Route *route, Tile goal);
