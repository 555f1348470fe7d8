// A recorded run: what it was, how it ended, and every tick of it. A Replay owns its bytes, which
// are the file as it is saved. recorder.h makes one, playback.h runs it again, and ghost.h follows
// its ball without running anything.
#pragma once

#include "record/course.h"
#include "record/envelope.h"

enum {
    REPLAY_MAX_TICKS = 60 * 60 * TICKS_PER_SECOND,
    REPLAY_MAX_SIZE = 640 * 1024,
    REPLAY_MAX_LEVEL_SIZE = 128 * 1024,
    RUN_SPLITS = 8,
};

typedef struct {
    CourseDef course;        // In a Replay, its level lies in the replay's own bytes.
    int32_t rules_version;   // Its world's.
    uint64_t templates_hash; // Of its edition's rooms.

    int32_t begun_on; // In days since 1970 UTC, or 0 if that was not known.
    int32_t assisted; // An Assist was on, at some time.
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

// Replaces `copy`, which may be empty, with a copy of `replay`. NULL leaves it empty.
void replay_copy(Replay *copy, const Replay *replay);

// Leaves it empty. It may be empty already.
void replay_free(Replay *replay);

// How much this build can do with a recorded run.
typedef enum {
    FIDELITY_RESULT, // It lacks the run's walls, and can only say how it ended.
    FIDELITY_TRACK,  // It has the walls but other rules: the run is watched and raced by its track.
    FIDELITY_EXACT,  // It can run the inputs again.
} Fidelity;

// `rules` are as for course_setup.
Fidelity run_fidelity(const Run *run, const Rules *rules, const TemplateSet *templates);

// A level's clock begins again with each try from its start. This is how many ticks went before the
// try that counted.
int32_t run_first_tick(const Run *run);

// Notes how the run stands after a tick of `stage`.
void run_update(Run *run, const Stage *stage);
