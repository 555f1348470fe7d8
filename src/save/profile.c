#include "save/profile.h"

#include <string.h>

#include "record/limits.h"

// The row for such courses, or else the first free one. PROFILE_BESTS if neither.
static int best_row(const Profile *profile, const char *world, int edition, int difficulty) {
    int row = 0;
    for (; row < PROFILE_BESTS && profile->bests[row].world[0] != '\0'; row++) {
        const Best *best = &profile->bests[row];
        if (best->edition == edition && best->difficulty == difficulty &&
            strcmp(best->world, world) == 0)
            break;
    }
    return row;
}

const Best *profile_best(const Profile *profile, const char *world, int edition, int difficulty) {
    int row = best_row(profile, world, edition, difficulty);
    return row < PROFILE_BESTS && profile->bests[row].runs > 0 ? &profile->bests[row] : NULL;
}

static bool raise_to(int32_t *best, int32_t value) {
    if (value <= *best) return false;
    *best = value;
    return true;
}

int profile_add_best(Profile *profile, const Run *run) {
    int row = best_row(profile, run->course.world, run->course.edition, run->course.difficulty);
    if (row == PROFILE_BESTS) return 0;
    Best *best = &profile->bests[row];
    const Tally *tally = &run->tally;
    memcpy(best->world, run->course.world, WORLD_NAME_SIZE);
    best->difficulty = run->course.difficulty;
    best->edition = run->course.edition;
    best->runs++;
    int broken = raise_to(&best->gold, tally_all_gold(tally)) ? BEST_GOLD : 0;
    if (raise_to(&best->done, tally->done) && run->outcome != OUTCOME_WON) broken |= BEST_DONE;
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

// Its place in `times`, or `time_count` if it has none.
static int time_row(const Profile *profile, uint64_t course) {
    int row = 0;
    while (row < profile->time_count && profile->times[row].course != course) row++;
    return row;
}

// A save of version 1 has no times but those of its ghosts.
int32_t profile_course_best(const Profile *profile, const CourseDef *course) {
    int row = time_row(profile, course_key(course));
    int32_t best = row < profile->time_count ? profile->times[row].clock : INT32_MAX;
    const Replay *ghost = profile_ghost(profile, course);
    if (ghost) best = int_min(best, ghost->run.tally.clock);
    return best < INT32_MAX ? best : 0;
}

static void note_win(Profile *profile, const Run *run) {
    int32_t best = profile_course_best(profile, &run->course);
    CourseTime time = {course_key(&run->course),
                       best ? int_min(best, run->tally.clock) : run->tally.clock};
    int row = int_min(time_row(profile, time.course), PROFILE_COURSES - 1);
    memmove(profile->times + 1, profile->times, (size_t)row * sizeof time);
    profile->times[0] = time;
    raise_to(&profile->time_count, row + 1);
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

static void keep_ghost(Profile *profile, const Replay *replay) {
    const Run *run = &replay->run;
    if (replay->size > GHOST_MAX_SIZE) return;
    KeptGhost *ghost = ghost_slot(profile, run);
    const Run *kept = &ghost->replay.run;
    if (course_equal(&kept->course, &run->course) && kept->tally.clock <= run->tally.clock) return;
    if (ghost->replay.bytes) note_win(profile, kept);
    for (int i = 0; i < PROFILE_GHOSTS; i++) raise_to(&ghost->serial, profile->ghosts[i].serial);
    ghost->serial++;
    ghost->changed = true;
    replay_copy(&ghost->replay, replay);
}

int profile_add_run(Profile *profile, const Replay *replay) {
    const Run *run = &replay->run;
    if (run->outcome != OUTCOME_WON) return 0;
    bool faster = run->tally.clock < profile_course_best(profile, &run->course);
    keep_ghost(profile, replay);
    note_win(profile, run);
    return faster ? BEST_ON_COURSE : 0;
}

static void merge_best(Best *into, const Best *from) {
    memcpy(into->world, from->world, WORLD_NAME_SIZE);
    into->edition = from->edition;
    into->difficulty = from->difficulty;
    if (from->wins > 0 && (into->wins == 0 || from->clock < into->clock)) into->clock = from->clock;
    raise_to(&into->runs, from->runs);
    raise_to(&into->wins, from->wins);
    raise_to(&into->medal, from->medal);
    raise_to(&into->gold, from->gold);
    raise_to(&into->combo, from->combo);
    raise_to(&into->done, from->done);
}

static void merge_time(Profile *into, CourseTime time) {
    int row = time_row(into, time.course);
    if (row < into->time_count)
        into->times[row].clock = int_min(into->times[row].clock, time.clock);
    else if (row < PROFILE_COURSES)
        into->times[into->time_count++] = time;
}

// A ghost on a course of its own takes only a free place: it displaces none of the player's.
static void merge_ghost(Profile *into, const Replay *replay) {
    const Run *run = &replay->run;
    const Replay *kept = &ghost_slot(into, run)->replay;
    if (!kept->bytes || course_equal(&kept->run.course, &run->course)) keep_ghost(into, replay);
}

void profile_merge(Profile *into, const Profile *from) {
    for (const Best *best = from->bests; best < from->bests + PROFILE_BESTS; best++) {
        int row = best_row(into, best->world, best->edition, best->difficulty);
        if (best->world[0] != '\0' && row < PROFILE_BESTS) merge_best(&into->bests[row], best);
    }
    for (int i = 0; i < from->time_count; i++) merge_time(into, from->times[i]);
    dailies_merge(&into->dailies, &from->dailies);
    for (const KeptGhost *ghost = from->ghosts; ghost < from->ghosts + PROFILE_GHOSTS; ghost++)
        if (ghost->replay.bytes) merge_ghost(into, &ghost->replay);
}

static const Fields SETTING_FIELDS = {0, PROFILE_SETTINGS, INT32_MIN, INT32_MAX};
static const Fields BEST_FIELDS[] = {
    {offsetof(Best, difficulty), 1, 0, 3},
    {offsetof(Best, runs), 2, 0, LIMIT_COUNT},
    {offsetof(Best, clock), 1, -LIMIT_COUNT, LIMIT_COUNT},
    {offsetof(Best, medal), 1, MEDAL_NONE, MEDAL_GOLD},
    {offsetof(Best, gold), 3, 0, LIMIT_COUNT},
    {offsetof(Best, edition), 1, 1, LIMIT_COUNT},
};

static void pack_times(Pack *pack, Profile *profile) {
    profile->time_count = pack_int(pack, profile->time_count, 0, PROFILE_COURSES);
    for (CourseTime *time = profile->times; time < profile->times + profile->time_count; time++) {
        time->course = pack_u64(pack, time->course);
        time->clock = pack_int(pack, time->clock, -LIMIT_COUNT, LIMIT_COUNT);
    }
}

void profile_pack(Pack *pack, uint32_t version, Profile *profile) {
    pack_fields(pack, profile->settings, &SETTING_FIELDS, 1);
    dailies_pack(pack, version, &profile->dailies);
    for (Best *best = profile->bests; best < profile->bests + PROFILE_BESTS; best++) {
        pack_text(pack, best->world, WORLD_NAME_SIZE);
        if (best->world[0] == '\0') break;
        pack_fields(pack, best, BEST_FIELDS, COUNT_OF(BEST_FIELDS));
        if (version == 1) best->edition = 1;
    }
    if (version >= 2) pack_times(pack, profile);
}

void profile_free(Profile *profile) {
    for (int i = 0; i < PROFILE_GHOSTS; i++) replay_free(&profile->ghosts[i].replay);
}
