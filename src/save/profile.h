// What belongs to the player rather than to one labyrinth: settings, best results, the Daily and
// the ghosts of best runs. It starts zeroed, and owns its ghosts' replays.
#pragma once

#include "save/profile_daily.h"

enum {
    PROFILE_SETTINGS = 48,
    PROFILE_BESTS = 96,
    PROFILE_COURSES = 256,
    PROFILE_GHOSTS = 12,
    GHOSTS_PER_WORLD = 3,
    GHOST_MAX_SIZE = 96 * 1024,
};

// For the usual courses of one world, edition and difficulty. Each figure is the best of its kind,
// from whichever run.
typedef struct {
    char world[WORLD_NAME_SIZE]; // Empty if the row is free.
    int32_t difficulty;
    int32_t runs, wins;
    int32_t clock; // Of a win.
    int32_t medal, gold, combo, done;
    int32_t edition;
} Best;

// The fastest win on a course, which is remembered long after its ghost has gone.
typedef struct {
    uint64_t course; // Its course_key.
    int32_t clock;
} CourseTime;

typedef struct {
    Replay replay;
    int32_t serial; // Higher in a later one.
    bool changed;   // Cleared by whoever saves it.
} KeptGhost;

typedef struct {
    int32_t settings[PROFILE_SETTINGS]; // The page numbers them, and checks them. 0 is the default.
    Best bests[PROFILE_BESTS];
    CourseTime times[PROFILE_COURSES]; // The most lately won first.
    int32_t time_count;
    Dailies dailies;
    KeptGhost ghosts[PROFILE_GHOSTS];
} Profile;

// The records that a run broke, as a mask.
// BEST_DONE is for a run that got farther than any before it, and was not won.
enum { BEST_CLOCK = 1, BEST_GOLD = 2, BEST_COMBO = 4, BEST_ON_COURSE = 8, BEST_DONE = 16 };

// Counts a run for its own course, and keeps a copy of a win as the ghost unless that is faster.
// It returns BEST_ON_COURSE only if it beat a time that is known.
int profile_add_run(Profile *profile, const Replay *replay);

// Counts a run of a usual course for its world. Returns the records that it broke.
int profile_add_best(Profile *profile, const Run *run);

// Each is NULL or 0 if there is none.
const Best *profile_best(const Profile *profile, const char *world, int edition, int difficulty);
const Replay *profile_ghost(const Profile *profile, const CourseDef *course);
int32_t profile_course_best(const Profile *profile, const CourseDef *course);

// Keeps the better of each record and ghost, and leaves the settings alone. The two may share a
// past, so counts take the higher rather than the sum. A slower ghost is freed.
void profile_merge(Profile *into, const Profile *from);

// All but the ghosts, which are files of their own. `version` is the save's.
void profile_pack(Pack *pack, uint32_t version, Profile *profile);

void profile_free(Profile *profile);
