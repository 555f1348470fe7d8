#include "pilot/pilot.h"

#include "base/memory.h"
#include "pilot/tactics.h"

struct Pilot {
    TacticsLookup *lookup;
    const Tactics *tactics; // Those of the stage in the context.
    PilotContext context;
    uint32_t stage_tick; // As last seen. A new stage may have the old one's address.
    Input held;
    int hold_ticks; // Until the input may change.
};

Pilot *pilot_create(TacticsLookup *lookup, PilotGoal goal) {
    Pilot *pilot = memory_take(1, sizeof(Pilot));
    pilot->lookup = lookup;
    pilot->context = (PilotContext){.navigator = navigator_create(), .goal = goal};
    return pilot;
}

static void free_context(Pilot *pilot) {
    if (pilot->tactics && pilot->tactics->stop) pilot->tactics->stop(pilot->context.memory);
    free(pilot->context.memory);
}

void pilot_destroy(Pilot *pilot) {
    if (!pilot) return;
    free_context(pilot);
    navigator_destroy(pilot->context.navigator);
    free(pilot);
}

static void follow_stage(Pilot *pilot, Stage *active) {
    PilotContext *context = &pilot->context;
    if (active != context->stage || active->tick <= pilot->stage_tick) {
        free_context(pilot);
        pilot->tactics = pilot->lookup(active);
        context->stage = active;
        context->memory = memory_take(1, pilot->tactics ? pilot->tactics->memory_size : 0);
        navigator_forget(context->navigator);
    }
    pilot->stage_tick = active->tick;
}

static Input decide(Pilot *pilot, const Stage *outer) {
    PilotContext *context = &pilot->context;
    const Stage *active = context->stage;
    // Only the Labyrinth has gates, and a pilot that is not after them leaves one that it falls
    // into. The Daily has no floor of its own, and restarts its legs unasked.
    if (active != outer && outer->space.map) {
        if (context->goal != GOAL_GATES || !pilot->tactics)
            return (Input){.command = {COMMAND_LEAVE}};
        if (active->outcome == OUTCOME_LOST) return (Input){.command = {COMMAND_RETRY}};
    }
    if (pilot->tactics && active->outcome == OUTCOME_PLAYING && active->ball.held_ticks == 0)
        return pilot->tactics->decide(context);
    navigator_forget(context->navigator);
    return (Input){0};
}

Input pilot_input(Pilot *pilot, Stage *stage) {
    follow_stage(pilot, stage_active(stage));
    pilot->held.command = (Command){COMMAND_NONE};
    if (pilot->hold_ticks == 0) {
        pilot->held = decide(pilot, stage);
        pilot->hold_ticks = PILOT_HOLD_TICKS;
    }
    pilot->hold_ticks--;
    return pilot->held;
}

bool pilot_finished(const Pilot *pilot, const Stage *stage) {
    return stage->outcome == OUTCOME_WON || pilot->context.goal_reached;
}
