#include "record/recorder.h"

#include <string.h>

#include "base/memory.h"
#include "base/text.h"

enum { FRAMES_CAPACITY = REPLAY_MAX_SIZE - 1024 }; // The rest is for the Run and the envelope.

void recorder_start(Recorder *recorder, const Stage *stage, const char *world,
                    const char *seed_text) {
    const Setup *setup = &stage->setup;
    *recorder = (Recorder){
        .run = {.seed = setup->seed,
                .difficulty = setup->difficulty,
                .rules_version = RULES_VERSION,
                .templates_hash = templates_hash(setup->templates),
                .tally = stage->tally},
        .frames = pack_writer(memory_take(FRAMES_CAPACITY, 1), FRAMES_CAPACITY),
    };
    text_copy(recorder->run.world, WORLD_NAME_SIZE, world);
    text_copy(recorder->run.seed_text, SEED_TEXT_SIZE, seed_text);
    memcpy(recorder->run.options, setup->options, sizeof setup->options);
}

void recorder_tick(Recorder *recorder, const Stage *stage, Input input) {
    if (recorder->ended) return;
    replay_frame_write(&recorder->frames, &recorder->frame, stage, input);
    run_update(&recorder->run, stage);
    recorder->ended = stage->outcome != OUTCOME_PLAYING ||
                      recorder->run.ticks == REPLAY_MAX_TICKS ||
                      pack_used(&recorder->frames) + REPLAY_FRAME_MAX_SIZE > FRAMES_CAPACITY;
    if (recorder->ended) recorder->run.last_hash = stage_hash(stage);
}

void recorder_replay(const Recorder *recorder, const Stage *stage, Replay *replay) {
    Run run = recorder->run;
    if (!recorder->ended) run.last_hash = stage_hash(stage);
    replay_assemble(replay, run, &recorder->frames);
}

void recorder_free(Recorder *recorder) {
    free(recorder->frames.output);
    *recorder = (Recorder){0};
}
