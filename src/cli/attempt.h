// How the autopilot's hands fare on a level: the figures of `plumb check --hands`, and of the tests
// that hold the Trials to them.
#pragma once

#include "cli/pilot_run.h"

typedef struct {
    PilotRunStatus status; // PILOT_RUN_LOST if it used up its tries.
    Tally tally;
    int gold_total;
    Tile failed_at; // Where the last try that failed came to its end, or where it gave up.
} Attempt;

// Plays the level until it is won, or for `most_tries`.
Attempt level_attempt(Bytes level, HandKind hand, uint64_t seed, int most_tries);

// The expert's one try at taking all of its gold on the way.
Attempt level_attempt_gold(Bytes level);
