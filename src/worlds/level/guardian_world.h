// The fight with a ring's guardian: a level whose exit is the guardian's seat, and whose
// checkpoints are the starts of its phases. It cannot be lost.
//
// The tally's `done` and `total` count the guardian's wounds, and `blows` the tries that were lost.
// The arena's first signal is on from the second phase, and its second from the third.
#pragma once

#include "things/guardians/guardian.h"

extern const Rules GUARDIAN_RULES;

enum { GUARDIAN_RING }; // Its option: from 1 to GUARDIAN_COUNT.
enum { GUARDIAN_COUNT = 5 };

static inline int guardian_ring(const Stage *stage) {
    return stage->setup.options[GUARDIAN_RING];
}

// The guardian of a stage with those rules.
Thing *stage_guardian(const Stage *stage);
