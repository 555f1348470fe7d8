// A player's record of the Daily: the streak, and the best result of each day that has one. Days
// are counted from 1970-01-01 UTC. It starts zeroed.
#pragma once

#include "record/replay.h"

enum { DAILIES_KEPT = 1000 }; // Past that, the earliest day's result gives way.

typedef struct {
    int32_t day, edition;
    int32_t medal;
    int32_t on_time; // Whether it was finished on the day itself, as well as any time since.
    int32_t clock, splits[RUN_SPLITS];
} DayResult;

typedef struct {
    int32_t day;                 // The latest that was finished on time.
    int32_t streak, best_streak; // Days in a row, up to `day`.
    int32_t days;                // Finished on time, in all.
    int32_t count;
    DayResult results[DAILIES_KEPT];
} Dailies;

// Counts a run of the Daily of `day`, if it was won. Only one that is on time adds to the streak.
void dailies_add(Dailies *dailies, int32_t day, bool on_time, const Run *run);

// The streak as it stands on `today`: 0 once a day has been missed.
int32_t dailies_streak(const Dailies *dailies, int32_t today);

// NULL if there is none.
const DayResult *dailies_result(const Dailies *dailies, int32_t day);

void dailies_merge(Dailies *into, const Dailies *from);

// `version` is the save's.
void dailies_pack(Pack *pack, uint32_t version, Dailies *dailies);
