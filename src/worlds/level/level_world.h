// The rules of a level: reach the exit, with every key. A blow or a fall ends the try, and the next
// begins at once from the last checkpoint, with everything as it stood then.
//
// `Setup.level` is the level's JSON. The tally's `done` and `total` count keys, and its medals are
// all at par.
#pragma once

#include "level/level.h"
#include "record/course.h"

extern const Rules LEVEL_RULES;

// The JSON must outlive the stage, and be such as level_read takes.
Setup level_setup(Bytes json);

CourseDef level_course(Bytes json);

// The `state` of a stage with those rules.
typedef struct {
    LevelTitle title;
    Grid grid;
    Route route;
    int gold_total;

    Bookmark *bookmark; // The stage as the next try will find it.
    Tile checkpoint;    // Or the start.
    int checkpoints;    // How many are lit.
    bool marking;       // One was lit in this tick.
    bool failed;        // This try is over.
} LevelState;

static inline int level_tries(const Tally *tally) {
    return tally->blows + 1;
}

// For the `start` of other rules whose state begins with a LevelState.
void level_lay(Stage *stage, Bytes json);

// Makes this tick the one that later tries begin from, with the ball at rest on `tile`.
void level_set_checkpoint(Stage *stage, Tile tile);
