// The inputs of the attempt that is under way behind a gate of the saved Labyrinth. The world there
// is a pure function of them, so they are all that it takes to get back to this tick of it.
// A zeroed GateRun is empty, and it owns its steps.
#pragma once

#include "record/replay_frame.h"

enum {
    GATE_RUN_MAX_SIZE = 256 * 1024, // Over 20 minutes of the shakiest hand.
    GATE_RUN_HEAD_SIZE = 64,
};

typedef struct {
    bool inside;       // The ball was behind a gate after the last tick.
    ReplayFrame frame; // The latest.
    Pack steps;        // It has failed if the attempt is too long to keep.
} GateRun;

// Call it after each tick of the Labyrinth's `stage`, with the same input.
void gate_run_record(GateRun *run, const Stage *stage, Input input);

// Packs the attempt, which takes at most GATE_RUN_HEAD_SIZE more than its steps. Packs nothing if
// there is none.
void gate_run_write(const GateRun *run, const Stage *stage, Pack *pack);

typedef enum {
    GATE_RUN_RESUMED,
    GATE_RUN_FOREIGN,  // It is from another labyrinth or another moment. Nothing has changed.
    GATE_RUN_DIVERGED, // As after a change to the rules. The stage is spoilt; its progress is not.
} GateRunStatus;

// Plays what gate_run_write packed, in a stage that has just been opened, and records on from it.
GateRunStatus gate_run_resume(GateRun *run, Stage *stage, Pack *pack);

void gate_run_free(GateRun *run);
