#include "save/profile_daily.h"

#include <string.h>

#include "record/limits.h"

const DayResult *dailies_result(const Dailies *dailies, int32_t day) {
    for (int i = 0; i < dailies->count; i++)
        if (dailies->results[i].day == day) return &dailies->results[i];
    return NULL;
}

// A free place, or else the earliest day's. NULL if `day` would be that itself.
static DayResult *place_for(Dailies *dailies, int32_t day) {
    if (dailies->count < DAILIES_KEPT) return &dailies->results[dailies->count++];
    DayResult *earliest = dailies->results;
    for (DayResult *each = earliest; each < dailies->results + DAILIES_KEPT; each++)
        if (each->day < earliest->day) earliest = each;
    return earliest->day < day ? earliest : NULL;
}

// Times from two editions are of two courses, and the later one's is kept.
static void keep_better(Dailies *dailies, DayResult result) {
    DayResult *kept = (DayResult *)dailies_result(dailies, result.day);
    if (kept) {
        kept->on_time = result.on_time = kept->on_time || result.on_time;
        if (result.edition == kept->edition ? result.clock >= kept->clock
                                            : result.edition < kept->edition)
            return;
    } else {
        kept = place_for(dailies, result.day);
    }
    if (kept) *kept = result;
}

void dailies_add(Dailies *dailies, int32_t day, bool on_time, const Run *run) {
    if (run->outcome != OUTCOME_WON) return;
    DayResult result = {.day = day,
                        .edition = run->course.edition,
                        .medal = (int32_t)tally_medal(&run->tally),
                        .on_time = on_time,
                        .clock = run->tally.clock};
    memcpy(result.splits, run->splits, sizeof result.splits);
    keep_better(dailies, result);

    // Yesterday's run may end after today's. Any earlier day means that a wrong clock was put
    // right.
    if (!on_time || day == dailies->day || day == dailies->day - 1) return;
    dailies->streak = day == dailies->day + 1 ? dailies->streak + 1 : 1;
    dailies->best_streak = int_max(dailies->best_streak, dailies->streak);
    dailies->days++;
    dailies->day = day;
}

int32_t dailies_streak(const Dailies *dailies, int32_t today) {
    return today <= dailies->day + 1 ? dailies->streak : 0;
}

void dailies_merge(Dailies *into, const Dailies *from) {
    const Dailies *later = from->day > into->day ? from : into;
    const Dailies *earlier = later == from ? into : from;
    // Two streaks that touch or overlap are one.
    int32_t streak = later->streak;
    if (earlier->streak > 0 && earlier->day >= later->day - streak)
        streak = int_max(streak, later->day - earlier->day + earlier->streak);
    into->day = later->day;
    into->streak = streak;
    into->best_streak = int_max(int_max(into->best_streak, from->best_streak), streak);
    into->days = int_max(int_max(into->days, from->days), into->best_streak);
    for (int i = 0; i < from->count; i++) keep_better(into, from->results[i]);
}

static const Fields STREAK_FIELDS = {offsetof(Dailies, day), 4, 0, LIMIT_COUNT};
static const Fields RESULT_FIELDS[] = {
    {offsetof(DayResult, day), 2, 0, LIMIT_COUNT},
    {offsetof(DayResult, medal), 1, MEDAL_NONE, MEDAL_GOLD},
    {offsetof(DayResult, on_time), 1, 0, 1},
    {offsetof(DayResult, clock), 1 + RUN_SPLITS, -LIMIT_COUNT, LIMIT_COUNT},
};

// Version 1 held the latest day's result alone, in the middle of the streak's fields.
static void read_version_1(Pack *pack, Dailies *dailies) {
    static const Fields FIELDS[] = {
        {offsetof(Dailies, day), 1, 0, LIMIT_COUNT},
        {offsetof(Dailies, results[0].clock), 1 + RUN_SPLITS, -LIMIT_COUNT, LIMIT_COUNT},
        {offsetof(Dailies, streak), 3, 0, LIMIT_COUNT},
    };
    pack_fields(pack, dailies, FIELDS, COUNT_OF(FIELDS));
    if (dailies->day == 0) return;
    DayResult *latest = &dailies->results[dailies->count++];
    latest->day = dailies->day;
    latest->edition = latest->on_time = 1;
}

void dailies_pack(Pack *pack, uint32_t version, Dailies *dailies) {
    if (version == 1) {
        read_version_1(pack, dailies);
        return;
    }
    pack_fields(pack, dailies, &STREAK_FIELDS, 1);
    dailies->count = pack_int(pack, dailies->count, 0, DAILIES_KEPT);
    for (int i = 0; i < dailies->count; i++)
        pack_fields(pack, &dailies->results[i], RESULT_FIELDS, COUNT_OF(RESULT_FIELDS));
}
