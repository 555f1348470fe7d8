#include "pilot/pilot.h"

#include <string.h>

#include "base/memory.h"
#include "pilot/tactics.h"

struct Pilot {
    TacticsLookup *lookup;
    const Tactics *tactics; // Those of the stage in the context.
    PilotContext context;
    uint32_t stage_tick; // As last seen. A new stage may have the old one's address.

    // The moves that it has settled on, from the one being played. The next is being planned.
    Input committed[HAND_MOST_DELAY_MOVES];
    int move_tick;
    Tremor tremor;
    Snapshot present;
};

Pilot *pilot_create(TacticsLookup *lookup, PilotGoal goal) {
    Pilot *pilot = memory_take(1, sizeof(Pilot));
    pilot->lookup = lookup;
    pilot->context.goal = goal;
    pilot_use_hand(pilot, &HANDS[HAND_EXPERT], 0);
    return pilot;
}

void pilot_use_hand(Pilot *pilot, const Hand *hand, uint64_t seed) {
    PilotContext *context = &pilot->context;
    if (context->navigator) navigator_destroy(context->navigator);
    context->navigator = navigator_create(hand);
    context->hand = hand;
    context->planner.random = random_stream(seed, 0, 0, "plans");
    pilot->tremor.random = random_stream(seed, 0, 0, "tremor");
}

static void free_memory(Pilot *pilot) {
    if (pilot->tactics && pilot->tactics->stop) pilot->tactics->stop(pilot->context.memory);
    free(pilot->context.memory);
}

void pilot_destroy(Pilot *pilot) {
    if (!pilot) return;
    free_memory(pilot);
    planner_free(&pilot->context.planner);
    navigator_destroy(pilot->context.navigator);
    snapshot_free(&pilot->present);
    free(pilot);
}

static void start_afresh(Pilot *pilot) {
    planner_forget(&pilot->context.planner);
    navigator_forget(pilot->context.navigator);
    memset(pilot->committed, 0, sizeof pilot->committed);
    pilot->move_tick = 0;
}

static void follow_stage(Pilot *pilot, Stage *active) {
    PilotContext *context = &pilot->context;
    if (active != context->stage || active->tick <= pilot->stage_tick) {
        free_memory(pilot);
        pilot->tactics = pilot->lookup(active);
        context->stage = active;
        context->memory = memory_take(1, pilot->tactics ? pilot->tactics->memory_size : 0);
        start_afresh(pilot);
    } else if (events_have(&active->events, EVENT_ARRIVE)) {
        start_afresh(pilot);
    }
    context->checkpoints += events_have(&active->events, EVENT_CHECKPOINT);
    context->setbacks += events_have(&active->events, EVENT_HURT);
    pilot->stage_tick = active->tick;
}

static bool is_in_play(const Stage *stage) {
    return stage->outcome == OUTCOME_PLAYING && stage->ball.held_ticks == 0 && !stage->inner &&
           !stage->ball.mover.falling;
}

// Plays the moves that are settled, and asks the tactics for the one after.
static void begin_plan(Pilot *pilot) {
    PilotContext *context = &pilot->context;
    Stage *stage = context->stage;
    for (int tick = 0; tick < context->hand->delay_moves * MOVE_TICKS && is_in_play(stage);
         tick++) {
        Input input = pilot->committed[tick / MOVE_TICKS];
        if (tick % MOVE_TICKS != 0) input.command = (Command){COMMAND_NONE};
        stage_tick(stage, input);
    }
    if (is_in_play(stage)) pilot->tactics->plan(context);
}

// All of its thought is undone, so that it leaves no trace on the stage.
static void think(Pilot *pilot) {
    PilotContext *context = &pilot->context;
    Stage *stage = context->stage;
    bool begins = pilot->move_tick == 0;
    if (begins ? !pilot->tactics || !is_in_play(stage) : !planner_is_restless(&context->planner))
        return;
    if (begins && pilot->tactics->observe) pilot->tactics->observe(context);
    snapshot_take(&pilot->present, stage->arena);
    stage->rehearsal = true;
    if (begins)
        begin_plan(pilot);
    else
        planner_improve(&context->planner, stage);
    snapshot_restore(&pilot->present);
    snapshot_drop(&pilot->present);
}

static void commit(Pilot *pilot) {
    PilotContext *context = &pilot->context;
    int last = context->hand->delay_moves - 1;
    memmove(pilot->committed, pilot->committed + 1, last * sizeof(Input));
    pilot->committed[last] = planner_commit(&context->planner);
    pilot->committed[last].command = context->command;
    context->command = (Command){COMMAND_NONE};
}

// A stage that has a floor of its own holds another behind a gate. A pilot that is not after gates
// leaves one that it falls into.
static CommandKind gate_command(const Pilot *pilot, const Stage *outer) {
    const Stage *active = pilot->context.stage;
    if (active == outer || !outer->space.map) return COMMAND_NONE;
    if (pilot->context.goal != GOAL_GATES || !pilot->tactics) return COMMAND_LEAVE;
    return active->outcome == OUTCOME_LOST ? COMMAND_RETRY : COMMAND_NONE;
}

Input pilot_input(Pilot *pilot, Stage *stage) {
    follow_stage(pilot, stage_active(stage));
    CommandKind command = gate_command(pilot, stage);
    if (command != COMMAND_NONE) return (Input){.command = {command}};

    think(pilot);
    Input input = pilot->committed[0];
    pilot->committed[0].command = (Command){COMMAND_NONE};
    if (++pilot->move_tick == MOVE_TICKS) {
        pilot->move_tick = 0;
        commit(pilot);
    }
    return hand_play(pilot->context.hand, &pilot->tremor, input);
}

bool pilot_finished(const Pilot *pilot, const Stage *stage) {
    return stage->outcome == OUTCOME_WON || pilot->context.goal_reached;
}
