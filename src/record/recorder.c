#include "record/recorder.h"

#include <assert.h>

#include "base/memory.h"

enum { BLOCKS_CAPACITY = REPLAY_MAX_SIZE - 1024 }; // The rest is for the Run and the envelope.

void recorder_start(Recorder *recorder, const Stage *stage, const char *world,
                    const char *seed_text) {
    const Setup *setup = &stage->setup;
    const Rules *rules = stage->rules;
    assert(setup->level.size <= REPLAY_MAX_LEVEL_SIZE);
    size_t capacity = BLOCKS_CAPACITY - setup->level.size;
    *recorder = (Recorder){
        .run = {.course = course_of(setup, world, seed_text),
                .rules_version = rules->version,
                .templates_hash = rules->templates_hash
                                      ? rules->templates_hash(setup->templates, setup->edition)
                                      : 0,
                .tally = stage->tally},
        .frames = pack_writer(memory_take(capacity, 1), capacity),
    };
}

void recorder_tick(Recorder *recorder, const Stage *stage, Input input) {
    if (recorder->ended) return;
    replay_frame_write(&recorder->frames, &recorder->frame, stage, input);
    run_update(&recorder->run, stage);
    recorder->ended = stage->outcome != OUTCOME_PLAYING ||
                      recorder->run.ticks == REPLAY_MAX_TICKS ||
                      pack_used(&recorder->frames) + REPLAY_FRAME_MAX_SIZE > recorder->frames.size;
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
