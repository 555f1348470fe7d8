// Records a quick run as it is played. It takes all its memory at the start, and owns it.
//
// The recording ends by itself when the stage is won or lost, or at the limits in replay.h; later
// ticks are ignored, and what it holds is a whole replay of the run up to there.
#pragma once

#include "record/replay.h"
#include "record/replay_frame.h"

typedef struct {
    Run run;
    ReplayFrame frame;
    Pack frames;
    bool ended;
} Recorder;

// `stage` is the outermost one, and has not been ticked.
void recorder_start(Recorder *recorder, const Stage *stage, const char *world,
                    const char *seed_text);

// Call it after each stage_tick, with the same input.
void recorder_tick(Recorder *recorder, const Stage *stage, Input input);

// The run so far, as a Replay for the caller to free. Recording may go on.
void recorder_replay(const Recorder *recorder, const Stage *stage, Replay *replay);

// Safe on a zeroed Recorder.
void recorder_free(Recorder *recorder);
