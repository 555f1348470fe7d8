// The ball of an earlier run, to race against. It follows the replay's track and simulates
// nothing. A Ghost borrows its Replay.
#pragma once

#include "record/replay.h"
#include "record/replay_frame.h"

#define TRACK_LEAP 4.0F // Tiles between two points, beyond which the ball was moved, not rolled.

typedef struct {
    const Replay *replay;
    Pack frames;
    ReplayFrame ahead; // At the next point of the track.
    TrackPoint behind; // The point before that.
} Ghost;

void ghost_start(Ghost *ghost, const Replay *replay);

// Where the ghost is after `tick`, less `lag` of a tick (0 to 1) for drawing between ticks, and on
// which leg's map. False if its run is over.
//
// The place comes from a file: compare its tile with others, but never hand it to a map. Its
// offset may lie outside the tile.
bool ghost_at(Ghost *ghost, int32_t tick, float lag, Place *place, int32_t *leg);

// The same at the last tick of `stage`, the outermost one. False too if it is on another leg. In a
// level it keeps pace with the clock, and so begins again with each try.
bool ghost_place(Ghost *ghost, const Stage *stage, float lag, Place *place);
