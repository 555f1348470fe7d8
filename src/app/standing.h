// How a run that is over stands: against the player's records, and against the run that it raced.
#pragma once

#include "save/profile.h"

typedef enum {
    SOURCE_PLAYER, // They have just played it.
    SOURCE_PILOT,
    SOURCE_FILE,
    SOURCE_LINK,
    SOURCE_KEPT, // One of the player's ghosts.
} Source;

// A race that neither finished has no result.
typedef enum { RACE_NONE, RACE_WON, RACE_LOST, RACE_TIED } Race;

typedef struct {
    Source source;
    int32_t broken;      // The records that it broke: BEST_CLOCK and the like.
    int32_t course_best; // The player's fastest win on its course, or 0 if none is known.
    int32_t day;         // Whose Daily it is, or 0.
    bool on_time;        // It was begun on that day, and ended by the next.

    Race race;
    bool challenged;     // By someone else's run, and not by the player's own ghost.
    int32_t rival_clock; // 0 if the rival did not finish.
} Standing;

// Enters the player's own run in their records, unless it was assisted.
Standing standing_count(Profile *profile, const Replay *replay, int32_t today);

void standing_judge_race(Standing *standing, const Run *run, const Run *rival);
