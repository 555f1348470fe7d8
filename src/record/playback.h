// Runs a replay again, and checks that it goes as it did. A Playback borrows its Replay.
//
//     if (!playback_start(&playback, &replay, rules, templates, &setup)) ...
//     Stage *stage = stage_create(rules, &setup);
//     while (playback_check(&playback, stage) == PLAYBACK_GOING)
//         stage_tick(stage, playback_input(&playback));
#pragma once

#include "record/replay.h"
#include "record/replay_frame.h"

typedef enum {
    PLAYBACK_GOING,
    PLAYBACK_AGREED,   // It is over, and every hash and the result were as recorded.
    PLAYBACK_DIVERGED, // At `frame.tick`, or in the second before.
} PlaybackStatus;

typedef struct {
    const Replay *replay;
    Pack frames;
    ReplayFrame frame;
    Run run; // As it goes this time.
} Playback;

// Fills `setup` for the stage to play it on. `rules` are those of the run's world, or NULL if this
// build has no such world. False if the run was played under other rules, and cannot be run again.
bool playback_start(Playback *playback, const Replay *replay, const Rules *rules,
                    const TemplateSet *templates, Setup *setup);

// Call it before each tick, and stop once it is not PLAYBACK_GOING.
PlaybackStatus playback_check(Playback *playback, const Stage *stage);

Input playback_input(Playback *playback);
