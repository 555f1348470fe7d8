// Tells a player who is lost from one who is exploring. Coming to a new hall is progress, and so is
// coming nearer to the goal than ever. One who makes none for a while is lost until they do the
// second. A Bearings owns its memory.
#pragma once

#include "worlds/caverns/gen/cavern.h"

typedef struct {
    bool *visited; // By node.
    int patience_ticks;
    Goal goal;
    int nearest; // Links from it.
    int idle_ticks;
    bool lost;
    float hint; // From 0 to 1, following `lost`: how clearly the way is shown.
} Bearings;

void bearings_init(Bearings *bearings, const Cavern *cavern, int patience_ticks);
void bearings_free(Bearings *bearings);

// Call once a tick, with the ball's node. True as the player becomes lost.
bool bearings_take(Bearings *bearings, const Cavern *cavern, int node, Goal goal);
