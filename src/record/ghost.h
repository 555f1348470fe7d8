// The ball of an earlier run, to race against. It follows the replay's track and simulates
// nothing. A Ghost borrows its Replay.
#pragma once

#include "record/replay.h"
#include "record/replay_frame.h"

typedef struct {
    const Replay *replay;
    Pack frames;
    ReplayFrame ahead; // At the next point of the track.
    TrackPoint behind; // The point before that.
} Ghost;

void ghost_start(Ghost *ghost, const Replay *replay);

// Where the ghost is at `stage`'s last tick, less `lag` of a tick (0 to 1) for drawing between
// ticks. `stage` is the outermost one. False if its run is over or it is on another leg's map.
//
// The place comes from a file: compare its tile with others, but never hand it to a map. Its
// offset may lie outside the tile.
bool ghost_place(Ghost *ghost, const Stage *stage, float lag, Place *place);
