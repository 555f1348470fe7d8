#include "record/recorder.h"

#include <string.h>

#include "base/memory.h"
#include "base/text.h"

enum { MOMENTS_CAPACITY = REPLAY_MAX_SIZE - 1024 }; // The rest is for the Run and the envelope.

void recorder_start(Recorder *recorder, const Stage *stage, const char *world,
                    const char *seed_text) {
    const Setup *setup = &stage->setup;
    *recorder = (Recorder){
        .run = {.seed = setup->seed,
                .difficulty = setup->difficulty,
                .rules_version = RULES_VERSION,
                .templates_hash = templates_hash(setup->templates),
                .tally = stage->tally},
        .moments = pack_writer(memory_take(MOMENTS_CAPACITY, 1), MOMENTS_CAPACITY),
    };
    text_copy(recorder->run.world, WORLD_NAME_SIZE, world);
    text_copy(recorder->run.seed_text, SEED_TEXT_SIZE, seed_text);
    memcpy(recorder->run.options, setup->options, sizeof setup->options);
}

void recorder_tick(Recorder *recorder, const Stage *stage, Input input) {
    if (recorder->ended) return;
    moment_write(&recorder->moments, &recorder->moment, stage, input);
    run_update(&recorder->run, stage);
    recorder->ended = stage->outcome != OUTCOME_PLAYING ||
                      recorder->run.ticks == REPLAY_MAX_TICKS ||
                      pack_used(&recorder->moments) + MOMENT_MAX_SIZE > MOMENTS_CAPACITY;
    if (recorder->ended) recorder->run.last_hash = stage_hash(stage);
}

void recorder_replay(const Recorder *recorder, const Stage *stage, Replay *replay) {
    Run run = recorder->run;
    if (!recorder->ended) run.last_hash = stage_hash(stage);
    replay_assemble(replay, run, &recorder->moments);
}

void recorder_free(Recorder *recorder) {
    free(recorder->moments.output);
    *recorder = (Recorder){0};
}
