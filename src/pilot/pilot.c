#include "pilot/pilot.h"

#include "base/memory.h"
#include "pilot/tactics.h"

struct Pilot {
    TacticsLookup *lookup;
    const Tactics *tactics; // Those of the stage in the seat.
    Seat seat;
    uint32_t stage_tick; // As last seen. A new stage may have the old one's address.
    Input held;
    int hold_ticks; // Until the input may change.
};

Pilot *pilot_create(TacticsLookup *lookup, Errand errand) {
    Pilot *pilot = memory_take(1, sizeof(Pilot));
    pilot->lookup = lookup;
    pilot->seat = (Seat){.navigator = navigator_create(), .errand = errand};
    return pilot;
}

static void leave_seat(Pilot *pilot) {
    if (pilot->tactics && pilot->tactics->stop) pilot->tactics->stop(pilot->seat.memory);
    free(pilot->seat.memory);
}

void pilot_destroy(Pilot *pilot) {
    if (!pilot) return;
    leave_seat(pilot);
    navigator_destroy(pilot->seat.navigator);
    free(pilot);
}

static void follow_stage(Pilot *pilot, Stage *active) {
    Seat *seat = &pilot->seat;
    if (active != seat->stage || active->tick <= pilot->stage_tick) {
        leave_seat(pilot);
        pilot->tactics = pilot->lookup(active);
        seat->stage = active;
        seat->memory = memory_take(1, pilot->tactics ? pilot->tactics->memory_size : 0);
        navigator_forget(seat->navigator);
    }
    pilot->stage_tick = active->tick;
}

static Input decide(Pilot *pilot, const Stage *outer) {
    Seat *seat = &pilot->seat;
    const Stage *active = seat->stage;
    // Only the Labyrinth has gates, and a pilot that is not after them leaves one that it falls
    // into. The Daily has no floor of its own, and restarts its legs unasked.
    if (active != outer && outer->space.map) {
        if (seat->errand != ERRAND_GATES || !pilot->tactics)
            return (Input){.command = {COMMAND_LEAVE}};
        if (active->outcome == OUTCOME_LOST) return (Input){.command = {COMMAND_RETRY}};
    }
    if (pilot->tactics && active->outcome == OUTCOME_PLAYING && active->ball.held_ticks == 0)
        return pilot->tactics->decide(seat);
    navigator_forget(seat->navigator);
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
    return stage->outcome == OUTCOME_WON || pilot->seat.errand_done;
}
