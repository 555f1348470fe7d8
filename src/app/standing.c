#include "app/standing.h"

#include "worlds/worlds.h"

Standing standing_count(Profile *profile, const Replay *replay, int32_t today) {
    const Run *run = &replay->run;
    const CourseDef *course = &run->course;
    if (run->assisted) return (Standing){.source = SOURCE_PLAYER};
    Standing standing = {.source = SOURCE_PLAYER, .broken = profile_add_run(profile, replay)};
    standing.course_best = profile_course_best(profile, course);
    if (course_is_usual(course, world_rules(course->world)))
        standing.broken |= profile_add_best(profile, run);

    int32_t day = world_day_of(course);
    if (day == 0 || day > today) return standing;
    standing.day = day;
    standing.on_time = day == run->begun_on && today <= day + 1;
    dailies_add(&profile->dailies, day, standing.on_time, run);
    return standing;
}

static int32_t finishing_clock(const Run *run) {
    return run->outcome == OUTCOME_WON ? run->tally.clock : INT32_MAX;
}

void standing_judge_race(Standing *standing, const Run *run, const Run *rival) {
    int32_t ours = finishing_clock(run);
    int32_t theirs = finishing_clock(rival);
    if (theirs < INT32_MAX) standing->rival_clock = theirs;
    if (ours != theirs)
        standing->race = ours < theirs ? RACE_WON : RACE_LOST;
    else if (ours < INT32_MAX)
        standing->race = RACE_TIED;
}
