// A recorded run: what it was, how it ended, and every tick of it. A Replay owns its bytes, which
// are the file as it is saved. recorder.h makes one, playback.h runs it again, and ghost.h follows
// its ball without running anything.
#pragma once

#include "record/envelope.h"
#include "sim/stage.h"

enum {
    REPLAY_MAX_TICKS = 60 * 60 * TICKS_PER_SECOND,
    REPLAY_MAX_SIZE = 640 * 1024,
    WORLD_NAME_SIZE = 16,
    RUN_SPLITS = 8,
};

typedef struct {
    char world[WORLD_NAME_SIZE];
    char seed_text[SEED_TEXT_SIZE]; // Only for showing, and from a file it is anyone's text.
    uint64_t seed;
    int32_t difficulty;
    int32_t options[SETUP_OPTIONS];
    int32_t rules_version;
    uint64_t templates_hash;

    int32_t ticks;
    int32_t outcome; // An Outcome. OUTCOME_PLAYING if the run was stopped before its end.
    Tally tally;
    int32_t splits[RUN_SPLITS]; // The clock as each of `tally.done` was done.
    uint64_t last_hash;
} Run;

typedef struct {
    Run run;
    uint8_t *bytes; // NULL in an empty Replay.
    size_t size;
    Pack frames; // A reader at the first of them: see replay_frame.h.
} Replay;

// Checks the whole file and copies it. Unless that succeeds, `replay` is left empty.
ReadStatus replay_open(Replay *replay, const uint8_t *bytes, size_t size);

// Wraps a run and its packed frames into a file.
void replay_assemble(Replay *replay, Run run, const Pack *frames);

// Leaves it empty. It may be empty already.
void replay_free(Replay *replay);

// Whether this build has the rules and the templates that the run was played with.
bool run_is_current(const Run *run, const TemplateSet *templates);

// Notes how the run stands after a tick of `stage`.
void run_update(Run *run, const Stage *stage);
