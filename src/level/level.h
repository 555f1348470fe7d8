// A level: a blueprint with a start and an exit, and what is said of it. docs/levels.md has the
// format. A run, a replay and a link all carry a level as its compact JSON.
#pragma once

#include "base/bytes.h"
#include "level/blueprint.h"

enum {
    LEVEL_MAX_BYTES = 128 * 1024,
    LEVEL_NAME_SIZE = 64,
    LEVEL_HINT_SIZE = 200,
    LEVEL_RINGS = 5,
};

enum { TRIALS_PER_RING = 12 };

typedef struct {
    char name[LEVEL_NAME_SIZE], author[LEVEL_NAME_SIZE], hint[LEVEL_HINT_SIZE]; // Anyone's text.
    int ring;      // From 1: the look that it wears.
    int par_ticks; // 0 if it has none.
} LevelTitle;

typedef struct {
    LevelTitle title;
    Blueprint blueprint;
    Tile start;
} Level;

// From JSON or a text maze. It needs freeing only if it succeeds. A level that is read can be
// played, though perhaps not won.
bool level_read(Level *level, Bytes file, Error *error);
void level_free(Level *level);

// The compact layout is the same for two files that mean the same, so it tells one course from
// another.
typedef enum { LAYOUT_COMPACT, LAYOUT_TIDY } LevelLayout;

// Its JSON, with a NUL after it, for the caller to free.
Bytes level_write(const Level *level, LevelLayout layout);

// Whether two levels' compact JSON differs only in its LevelTitle.
bool level_plays_alike(Bytes a, Bytes b);
