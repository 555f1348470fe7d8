// What belongs to the player rather than to one labyrinth: settings, best results, the Daily and
// the ghosts of best runs. It starts zeroed, and owns its ghosts' replays.
#pragma once

#include "record/replay.h"

enum {
    PROFILE_SETTINGS = 48,
    PROFILE_BESTS = 32,
    PROFILE_GHOSTS = 12,
    GHOSTS_PER_WORLD = 3,
    GHOST_MAX_SIZE = 96 * 1024,
};

// For one world at one difficulty. Each figure is the best of its kind, from whichever run.
typedef struct {
    char world[WORLD_NAME_SIZE]; // Empty if the row is free.
    int32_t difficulty;
    int32_t runs, wins;
    int32_t clock; // Of a win.
    int32_t medal, gold, combo, done;
} Best;

typedef struct {
    int32_t day;                       // The latest finished, in days since 1970-01-01 UTC.
    int32_t clock, splits[RUN_SPLITS]; // That day's best.
    int32_t streak, best_streak;       // Days in a row, up to `day`.
    int32_t days;                      // Finished in all.
} DailyRecord;

typedef struct {
    Replay replay;
    int32_t serial; // Higher in a later one.
    bool changed;   // Cleared by whoever saves it.
} KeptGhost;

typedef struct {
    int32_t settings[PROFILE_SETTINGS]; // The page numbers them, and checks them. 0 is the default.
    Best bests[PROFILE_BESTS];
    DailyRecord daily;
    KeptGhost ghosts[PROFILE_GHOSTS];
} Profile;

// The records that a run broke, as a mask.
enum { BEST_CLOCK = 1, BEST_GOLD = 2, BEST_COMBO = 4, BEST_ON_SEED = 8 };

// Counts a run, and keeps a copy as the ghost if it is the fastest win on its seed. That frees the
// ghost which it displaces, so stop following any from profile_ghost first.
int profile_add_run(Profile *profile, const Replay *replay);

// Counts a won run of the Daily of `day`, besides profile_add_run. True if it is that day's best.
bool profile_add_daily(Profile *profile, int32_t day, const Run *run);

// The streak as it stands on `today`: 0 once a day has been missed.
int32_t profile_streak(const Profile *profile, int32_t today);

// Each is NULL if there is none.
const Best *profile_best(const Profile *profile, const char *world, int difficulty);
const Replay *profile_ghost(const Profile *profile, const CourseDef *course);

// Keeps the better of each record and ghost, and leaves the settings alone. The two may share a
// past, so counts take the higher rather than the sum. A slower ghost is freed.
void profile_merge(Profile *into, const Profile *from);

// All but the ghosts, which are files of their own.
void profile_pack(Pack *pack, Profile *profile);

void profile_free(Profile *profile);
