// Shows a run that was played under other rules. The present rules run the world, and the ball,
// which nothing can hurt, is carried along the recorded track. So it still takes gold, opens gates
// and ends legs, but what moves round it may not move as it did.
#pragma once

#include "record/ghost.h"

typedef struct {
    Ghost track;
    int ticks_apart; // For which the ball has been somewhere else than the track.
} TrackFollower;

void track_follower_start(TrackFollower *follower, const Replay *replay);

// Ticks `stage`, the outermost one, and leaves its ball where it was after `frame`.
void track_follower_tick(TrackFollower *follower, Stage *stage, const ReplayFrame *frame);
