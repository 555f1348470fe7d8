#include "check.h"
#include "runs.h"
#include "save/profile.h"

// A won run that claims this clock.
static int add_win(Profile *profile, const char *world, uint64_t seed, int clock) {
    Setup setup = setup_usual(&RELAY_RULES, seed);
    setup.options[0] = 1;
    Replay played = runs_record(world, &RELAY_RULES, &setup, 180, 0, NULL);
    played.run.tally.clock = clock;
    played.frames.bit = played.frames.size * 8;
    Replay replay;
    replay_assemble(&replay, played.run, &played.frames);
    int broken = profile_add_run(profile, &replay) | profile_add_best(profile, &replay.run);
    replay_free(&replay);
    replay_free(&played);
    return broken;
}

static int ghost_clock(const Profile *profile, const char *world, uint64_t seed) {
    Setup setup = setup_usual(&RELAY_RULES, seed);
    setup.options[0] = 1;
    CourseDef course = course_of(&setup, world, "");
    const Replay *ghost = profile_ghost(profile, &course);
    return ghost ? ghost->run.tally.clock : -1;
}

static void only_better_runs_are_kept(void) {
    Profile profile = {0};
    CHECK(!profile_best(&profile, "vault", EDITION, 0));
    CHECK_EQUAL(add_win(&profile, "vault", 1, 500), BEST_CLOCK | BEST_GOLD);
    CHECK_EQUAL(add_win(&profile, "vault", 1, 500), 0);
    CHECK_EQUAL(add_win(&profile, "vault", 2, 700), 0);
    CHECK_EQUAL(add_win(&profile, "vault", 1, 400), BEST_CLOCK | BEST_ON_COURSE);

    Setup setup = setup_usual(&RELAY_RULES, 1);
    Replay unfinished = runs_record("vault", &RELAY_RULES, &setup, 10, 0, NULL);
    CHECK_EQUAL(
        profile_add_run(&profile, &unfinished) | profile_add_best(&profile, &unfinished.run), 0);
    replay_free(&unfinished);

    const Best *best = profile_best(&profile, "vault", EDITION, 0);
    CHECK(best->runs == 5 && best->wins == 4 && best->clock == 400);
    CHECK(!profile_best(&profile, "vault", EDITION, 1) &&
          !profile_best(&profile, "well", EDITION, 0));
    CHECK(ghost_clock(&profile, "vault", 1) == 400 && ghost_clock(&profile, "vault", 2) == 700);
    profile_free(&profile);
}

static void a_ghost_from_other_rules_stays_until_it_is_beaten(void) {
    Profile profile = {0};
    add_win(&profile, "vault", 1, 400);
    profile.ghosts[0].replay.run.rules_version--;
    add_win(&profile, "vault", 1, 900);
    CHECK_EQUAL(ghost_clock(&profile, "vault", 1), 400);
    profile_free(&profile);
}

static void one_world_cannot_crowd_out_another(void) {
    Profile profile = {0};
    add_win(&profile, "daily", 1, 100);
    for (int seed = 1; seed <= 20; seed++) add_win(&profile, "vault", (uint64_t)seed, seed);
    CHECK_EQUAL(ghost_clock(&profile, "daily", 1), 100);
    for (int seed = 1; seed <= 20; seed++)
        CHECK_EQUAL(ghost_clock(&profile, "vault", (uint64_t)seed),
                    seed > 20 - GHOSTS_PER_WORLD ? seed : -1);
    profile_free(&profile);
}

static void a_course_keeps_its_best_time_after_its_ghost_has_gone(void) {
    Profile profile = {0};
    for (int seed = 1; seed <= 1 + GHOSTS_PER_WORLD; seed++)
        add_win(&profile, "vault", (uint64_t)seed, 400);
    CHECK_EQUAL(ghost_clock(&profile, "vault", 1), -1);
    CHECK_EQUAL(add_win(&profile, "vault", 1, 600), 0);
    CHECK_EQUAL(add_win(&profile, "vault", 1, 500), 0);
    CHECK_EQUAL(add_win(&profile, "vault", 1, 399), BEST_CLOCK | BEST_ON_COURSE);

    for (int seed = 10; seed < 20 + PROFILE_COURSES; seed++)
        add_win(&profile, "vault", (uint64_t)seed, 700);
    CHECK_THAT(add_win(&profile, "vault", 1, 500) == 0,
               "a forgotten time is not claimed to be beaten");
    CHECK_EQUAL(add_win(&profile, "vault", 30, 600), BEST_ON_COURSE);
    profile_free(&profile);
}

static Dailies dailies;

static void add_daily(int day, bool on_time, int clock) {
    Run run = {.outcome = OUTCOME_WON,
               .tally = {.clock = clock, .medal_ticks = {2000, 900, 800}},
               .splits = {clock / 2}};
    dailies_add(&dailies, day, on_time, &run);
}

static void a_streak_counts_days_in_a_row(void) {
    dailies = (Dailies){0};
    add_daily(20000, true, 900);
    for (int i = 0; i < 3; i++) add_daily(20001, true, (int[]){950, 800, 960}[i]);
    add_daily(20000, true, 10); // Begun before midnight.
    dailies_add(&dailies, 20002, true, &(Run){.outcome = OUTCOME_LOST});
    const DayResult *result = dailies_result(&dailies, 20001);
    CHECK(result->clock == 800 && result->splits[0] == 400 && result->medal == MEDAL_GOLD);
    CHECK(dailies_streak(&dailies, 20002) == 2 && dailies_streak(&dailies, 20003) == 0);

    add_daily(20002, false, 999);
    add_daily(20003, true, 999);
    CHECK(dailies.streak == 1 && dailies.best_streak == 2 && dailies.days == 3);
    CHECK_EQUAL(dailies_result(&dailies, 20002)->medal, MEDAL_BRONZE);

    add_daily(30000, true, 999); // By a wrong clock.
    add_daily(20004, true, 999);
    CHECK_EQUAL(dailies.day, 20004);
}

static void the_earliest_day_gives_way(void) {
    dailies = (Dailies){0};
    for (int day = 0; day <= DAILIES_KEPT; day++) add_daily(20000 + day, true, 900);
    add_daily(19000, false, 900);
    CHECK(!dailies_result(&dailies, 19000) && !dailies_result(&dailies, 20000));
    CHECK(dailies_result(&dailies, 20001) && dailies.streak == DAILIES_KEPT + 1);
}

int main(void) {
    only_better_runs_are_kept();
    a_ghost_from_other_rules_stays_until_it_is_beaten();
    one_world_cannot_crowd_out_another();
    a_course_keeps_its_best_time_after_its_ghost_has_gone();
    the_earliest_day_gives_way();
    a_streak_counts_days_in_a_row();
}
