// Runs a replay again, and checks that it goes as it did; or, if it is from other rules, follows
// its track. A Playback borrows its Replay.
//
//     if (playback_start(&playback, &replay, rules, templates, &setup) == FIDELITY_RESULT) ...
//     Stage *stage = stage_create(rules, &setup);
//     while (playback_check(&playback, stage) == PLAYBACK_GOING)
//         playback_tick(&playback, stage);
#pragma once

#include "record/track_follower.h"

typedef enum {
    PLAYBACK_GOING,
    PLAYBACK_AGREED,   // It is over, and every hash and the result were as recorded.
    PLAYBACK_DIVERGED, // At `frame.tick`, or in the second before.
    PLAYBACK_FOLLOWED, // It is over, and had only its track to go by.
} PlaybackStatus;

typedef struct {
    const Replay *replay;
    Pack frames;
    ReplayFrame frame;
    Run run; // As it goes this time.
    Fidelity fidelity;
    TrackFollower follower;
} Playback;

// Unless the result is FIDELITY_RESULT, it fills `setup` for the stage to play it on. `rules` are
// those of the run's world, or NULL if this build has no such world.
Fidelity playback_start(Playback *playback, const Replay *replay, const Rules *rules,
                        const TemplateSet *templates, Setup *setup);

// Call it before each tick, and stop once it is not PLAYBACK_GOING.
PlaybackStatus playback_check(Playback *playback, const Stage *stage);

void playback_tick(Playback *playback, Stage *stage);

// Instead of that, for a caller that ticks the stage of an exact playback itself.
Input playback_input(Playback *playback);
