// How the autopilot plays one world. A world seen from above only names a goal tile and lets the
// navigator roll there; any other gives the planner a Policy of its own.
#pragma once

#include "pilot/navigator.h"
#include "pilot/pilot.h"

// What a world's tactics have to work with.
typedef struct {
    // The active one, as it will stand when the move that is being planned begins. It is put back
    // afterwards, so keep no pointer to what a tick might free.
    Stage *stage;
    void *memory; // The tactics' own. It is zeroed whenever the active stage changes or restarts.
    const Hand *hand;
    Planner planner;
    Navigator *navigator;
    Command command; // To give with the move.

    int checkpoints, setbacks; // How many it has reached, and how many blows and falls it has had.

    PilotGoal goal;
    bool turned_back, goal_reached; // The round trip's progress, which outlasts `memory`.
} PilotContext;

struct Tactics {
    size_t memory_size;
    // Ends by calling pilot_steer or planner_begin, once for each move of MOVE_TICKS. Not called
    // while the ball is out of play.
    void (*plan)(PilotContext *context);
    // Optional: frees whatever `memory` points to. The stage may be gone already.
    void (*stop)(void *memory);
    // Optional: called before `plan`, with the stage as it really stands.
    void (*observe)(PilotContext *context);
};

static inline void pilot_steer(PilotContext *context, const Course *course) {
    navigator_steer(context->navigator, &context->planner, context->stage, course);
}
