// How one hand fares over many seeds of a world.
#pragma once

#include "pilot/hand.h"
#include "sim/stage.h"

typedef struct {
    int runs, wins;
    int medals[MEDAL_GOLD + 1]; // A run that is not won counts as MEDAL_NONE.
    int blows;
    long ticks; // On the clocks of the runs that were won.
} Showing;

typedef struct {
    const Rules *rules;
    HandKind hand;
    int difficulty; // With 0, the seeds take the three in turn.
    int ring;
    int first_seed, seeds;
    int seconds; // After which a run is given up.
} Outing;

// Prints the figures too, and each run that the expert fails to win.
Showing showing_of(Outing outing);
