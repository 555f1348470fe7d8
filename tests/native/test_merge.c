// Two saves meet: the records merge, and either half can be exchanged alone.
#include <string.h>

#include "check.h"
#include "runs.h"
#include "save/save.h"

static Save ours, theirs;

static void begin(void) {
    save_free(&ours);
    save_free(&theirs);
    save_init(&ours, "ours");
    save_init(&theirs, "theirs");
}

static int changed_parts(Save *save) {
    static uint8_t bytes[PART_MAX_SIZE];
    int count = 0;
    for (SaveFile part; save_write_next(save, bytes, &part);) count++;
    return count;
}

static void win(Save *save, uint64_t seed, int32_t clock, int32_t gold) {
    Setup setup = setup_usual(&RELAY_RULES, seed);
    Replay replay = runs_record("relay", &RELAY_RULES, &setup, 900, 2, NULL);
    replay.run.tally.clock = clock;
    replay.run.tally.gold = gold;
    profile_add_run(&save->profile, &replay);
    profile_add_best(&save->profile, &replay.run);
    replay_free(&replay);
}

static void finish_days(Save *save, int32_t first, int32_t last, int32_t clock) {
    Run run = {.outcome = OUTCOME_WON, .tally.clock = clock};
    for (int32_t day = first; day <= last; day++)
        dailies_add(&save->profile.dailies, day, true, &run);
}

static void the_better_of_each_record_is_kept_and_the_settings_stay(void) {
    begin();
    win(&ours, 1, 500, 9);
    win(&theirs, 2, 400, 3);
    ours.profile.settings[2] = 1;
    theirs.profile.settings[3] = 1;
    save_merge(&ours, &theirs);
    const Best *best = profile_best(&ours.profile, "relay", EDITION, 0);
    CHECK(best->clock == 400 && best->gold == 9);
    CHECK(ours.profile.settings[2] == 1 && ours.profile.settings[3] == 0);
    for (uint64_t seed = 1; seed <= 2; seed++) {
        Setup setup = setup_usual(&RELAY_RULES, seed);
        CourseDef course = course_of(&setup, "relay", "");
        CHECK(profile_ghost(&ours.profile, &course));
    }
    CHECK(changed_parts(&ours) > 0);
    save_merge(&ours, &theirs);
    CHECK_EQUAL(changed_parts(&ours), 0);
}

static void streaks_join_only_where_they_touch(void) {
    const struct {
        int32_t first, last, streak, best_streak;
    } cases[] = {
        {90, 98, 3, 9}, {90, 99, 13, 13}, {99, 101, 4, 4}, {103, 104, 5, 5}, {110, 110, 1, 3}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        begin();
        finish_days(&ours, 100, 102, 700);
        finish_days(&theirs, cases[i].first, cases[i].last, 600);
        save_merge(&ours, &theirs);
        const Dailies *daily = &ours.profile.dailies;
        CHECK_EQUAL(daily->streak, cases[i].streak);
        CHECK_EQUAL(daily->best_streak, cases[i].best_streak);
        CHECK_EQUAL(dailies_result(daily, cases[i].last)->clock, 600);
        CHECK_EQUAL(dailies_result(daily, 102)->clock, 700);
    }
}

static void each_half_is_exchanged_alone(void) {
    begin();
    win(&ours, 1, 500, 9);
    changed_parts(&ours);
    changed_parts(&theirs);
    save_swap_labyrinths(&ours, &theirs);
    CHECK(strcmp(ours.progress.seed_text, "theirs") == 0 &&
          profile_best(&ours.profile, "relay", EDITION, 0));
    save_swap_players(&ours, &theirs);
    CHECK(strcmp(ours.progress.seed_text, "theirs") == 0);
    CHECK(!profile_best(&ours.profile, "relay", EDITION, 0) &&
          profile_best(&theirs.profile, "relay", EDITION, 0));
    CHECK_EQUAL(changed_parts(&ours) + changed_parts(&theirs), 0);
}

int main(void) {
    the_better_of_each_record_is_kept_and_the_settings_stay();
    streaks_join_only_where_they_touch();
    each_half_is_exchanged_alone();
    save_free(&ours);
    save_free(&theirs);
}
