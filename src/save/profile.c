#include "save/profile.h"

#include <string.h>

#include "record/limits.h"

// The row for a world and difficulty, or else the first free one. PROFILE_BESTS if neither.
static int best_row(const Profile *profile, const char *world, int difficulty) {
    int row = 0;
    for (; row < PROFILE_BESTS && profile->bests[row].world[0] != '\0'; row++)
        if (profile->bests[row].difficulty == difficulty &&
            strcmp(profile->bests[row].world, world) == 0)
            break;
    return row;
}

const Best *profile_best(const Profile *profile, const char *world, int difficulty) {
    int row = best_row(profile, world, difficulty);
    return row < PROFILE_BESTS && profile->bests[row].runs > 0 ? &profile->bests[row] : NULL;
}

static bool raise_to(int32_t *best, int32_t value) {
    if (value <= *best) return false;
    *best = value;
    return true;
}

static int add_to_best(Best *best, const Run *run) {
    const Tally *tally = &run->tally;
    memcpy(best->world, run->course.world, WORLD_NAME_SIZE);
    best->difficulty = run->course.difficulty;
    best->runs++;
    raise_to(&best->done, tally->done);
    int broken = raise_to(&best->gold, tally->gold) ? BEST_GOLD : 0;
    if (raise_to(&best->combo, tally->best_combo)) broken |= BEST_COMBO;
    if (run->outcome != OUTCOME_WON) return broken;
    raise_to(&best->medal, (int32_t)tally_medal(tally));
    if (best->wins++ > 0 && tally->clock >= best->clock) return broken;
    best->clock = tally->clock;
    return broken | BEST_CLOCK;
}

const Replay *profile_ghost(const Profile *profile, const CourseDef *course) {
    for (const KeptGhost *ghost = profile->ghosts; ghost < profile->ghosts + PROFILE_GHOSTS;
         ghost++)
        if (course_equal(&ghost->replay.run.course, course)) return &ghost->replay;
    return NULL;
}

// The ghost of the same course; or, so that no world crowds out another, its world's oldest if that
// has its share; or the oldest of all, which an empty slot is.
static KeptGhost *ghost_slot(Profile *profile, const Run *run) {
    KeptGhost *oldest = profile->ghosts;
    KeptGhost *oldest_kin = NULL;
    int kin = 0;
    for (KeptGhost *ghost = profile->ghosts; ghost < profile->ghosts + PROFILE_GHOSTS; ghost++) {
        const Run *kept = &ghost->replay.run;
        if (course_equal(&kept->course, &run->course)) return ghost;
        if (ghost->serial < oldest->serial) oldest = ghost;
        if (strcmp(kept->course.world, run->course.world) != 0) continue;
        kin++;
        if (!oldest_kin || ghost->serial < oldest_kin->serial) oldest_kin = ghost;
    }
    return kin >= GHOSTS_PER_WORLD ? oldest_kin : oldest;
}

static bool keep_ghost(Profile *profile, const Replay *replay) {
    const Run *run = &replay->run;
    if (run->outcome != OUTCOME_WON || replay->size > GHOST_MAX_SIZE) return false;
    KeptGhost *ghost = ghost_slot(profile, run);
    const Run *kept = &ghost->replay.run;
    if (course_equal(&kept->course, &run->course) && kept->tally.clock <= run->tally.clock)
        return false;
    for (int i = 0; i < PROFILE_GHOSTS; i++) raise_to(&ghost->serial, profile->ghosts[i].serial);
    ghost->serial++;
    ghost->changed = true;
    replay_free(&ghost->replay);
    return replay_open(&ghost->replay, replay->bytes, replay->size) == READ_OK;
}

int profile_add_run(Profile *profile, const Replay *replay) {
    int row = best_row(profile, replay->run.course.world, replay->run.course.difficulty);
    int broken = row < PROFILE_BESTS ? add_to_best(&profile->bests[row], &replay->run) : 0;
    return keep_ghost(profile, replay) ? broken | BEST_ON_SEED : broken;
}

bool profile_add_daily(Profile *profile, int32_t day, const Run *run) {
    DailyRecord *daily = &profile->daily;
    // Yesterday's run may end after today's. Any earlier day means that a wrong clock was put
    // right.
    if (run->outcome != OUTCOME_WON || day == daily->day - 1) return false;
    if (day != daily->day) {
        daily->streak = profile_streak(profile, day) + 1;
        raise_to(&daily->best_streak, daily->streak);
        daily->days++;
        daily->day = day;
    } else if (run->tally.clock >= daily->clock) {
        return false;
    }
    daily->clock = run->tally.clock;
    memcpy(daily->splits, run->splits, sizeof daily->splits);
    return true;
}

int32_t profile_streak(const Profile *profile, int32_t today) {
    return today <= profile->daily.day + 1 ? profile->daily.streak : 0;
}

static void merge_best(Best *into, const Best *from) {
    memcpy(into->world, from->world, WORLD_NAME_SIZE);
    into->difficulty = from->difficulty;
    if (from->wins > 0 && (into->wins == 0 || from->clock < into->clock)) into->clock = from->clock;
    raise_to(&into->runs, from->runs);
    raise_to(&into->wins, from->wins);
    raise_to(&into->medal, from->medal);
    raise_to(&into->gold, from->gold);
    raise_to(&into->combo, from->combo);
    raise_to(&into->done, from->done);
}

static void merge_daily(DailyRecord *into, const DailyRecord *from) {
    bool from_leads =
        from->day > into->day || (from->day == into->day && from->clock < into->clock);
    DailyRecord merged = from_leads ? *from : *into;
    const DailyRecord *other = from_leads ? into : from;
    // Two streaks that touch or overlap are one.
    if (other->streak > 0 && other->day >= merged.day - merged.streak)
        raise_to(&merged.streak, merged.day - other->day + other->streak);
    raise_to(&merged.best_streak, int_max(other->best_streak, merged.streak));
    raise_to(&merged.days, int_max(other->days, merged.best_streak));
    *into = merged;
}

// A ghost on a course of its own takes only a free place: it displaces none of the player's.
static void merge_ghost(Profile *into, const Replay *replay) {
    const Run *run = &replay->run;
    const Replay *kept = &ghost_slot(into, run)->replay;
    if (!kept->bytes || course_equal(&kept->run.course, &run->course)) keep_ghost(into, replay);
}

void profile_merge(Profile *into, const Profile *from) {
    for (const Best *best = from->bests; best < from->bests + PROFILE_BESTS; best++) {
        int row = best_row(into, best->world, best->difficulty);
        if (best->world[0] != '\0' && row < PROFILE_BESTS) merge_best(&into->bests[row], best);
    }
    merge_daily(&into->daily, &from->daily);
    for (const KeptGhost *ghost = from->ghosts; ghost < from->ghosts + PROFILE_GHOSTS; ghost++)
        if (ghost->replay.bytes) merge_ghost(into, &ghost->replay);
}

static const Fields SETTING_FIELDS = {0, PROFILE_SETTINGS, INT32_MIN, INT32_MAX};
static const Fields DAILY_FIELDS[] = {
    {offsetof(DailyRecord, day), 1, 0, LIMIT_COUNT},
    {offsetof(DailyRecord, clock), 1 + RUN_SPLITS, -LIMIT_COUNT, LIMIT_COUNT},
    {offsetof(DailyRecord, streak), 3, 0, LIMIT_COUNT},
};
static const Fields BEST_FIELDS[] = {
    {offsetof(Best, difficulty), 1, 0, 3},
    {offsetof(Best, runs), 2, 0, LIMIT_COUNT},
    {offsetof(Best, clock), 1, -LIMIT_COUNT, LIMIT_COUNT},
    {offsetof(Best, medal), 1, MEDAL_NONE, MEDAL_GOLD},
    {offsetof(Best, gold), 3, 0, LIMIT_COUNT},
};

void profile_pack(Pack *pack, Profile *profile) {
    pack_fields(pack, profile->settings, &SETTING_FIELDS, 1);
    pack_fields(pack, &profile->daily, DAILY_FIELDS, COUNT_OF(DAILY_FIELDS));
    for (Best *best = profile->bests; best < profile->bests + PROFILE_BESTS; best++) {
        pack_text(pack, best->world, WORLD_NAME_SIZE);
        if (best->world[0] == '\0') break;
        pack_fields(pack, best, BEST_FIELDS, COUNT_OF(BEST_FIELDS));
    }
}

void profile_free(Profile *profile) {
    for (int i = 0; i < PROFILE_GHOSTS; i++) replay_free(&profile->ghosts[i].replay);
}
