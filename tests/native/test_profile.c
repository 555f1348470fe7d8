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
    int broken = profile_add_run(profile, &replay);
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
    CHECK(!profile_best(&profile, "vault", 0));
    CHECK_EQUAL(add_win(&profile, "vault", 1, 500), BEST_CLOCK | BEST_GOLD | BEST_ON_SEED);
    CHECK_EQUAL(add_win(&profile, "vault", 1, 500), 0);
    CHECK_EQUAL(add_win(&profile, "vault", 2, 700), BEST_ON_SEED);
    CHECK_EQUAL(add_win(&profile, "vault", 1, 400), BEST_CLOCK | BEST_ON_SEED);

    Setup setup = setup_usual(&RELAY_RULES, 1);
    Replay unfinished = runs_record("vault", &RELAY_RULES, &setup, 10, 0, NULL);
    CHECK_EQUAL(profile_add_run(&profile, &unfinished), 0);
    replay_free(&unfinished);

    const Best *best = profile_best(&profile, "vault", 0);
    CHECK(best->runs == 5 && best->wins == 4 && best->clock == 400);
    CHECK(!profile_best(&profile, "vault", 1) && !profile_best(&profile, "well", 0));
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

static bool add_daily(Profile *profile, int day, int clock) {
    Run run = {.outcome = OUTCOME_WON, .tally.clock = clock, .splits = {clock / 2}};
    return profile_add_daily(profile, day, &run);
}

static void a_streak_counts_days_in_a_row(void) {
    Profile profile = {0};
    CHECK(add_daily(&profile, 20000, 900) && add_daily(&profile, 20001, 950));
    CHECK(!add_daily(&profile, 20001, 960) && add_daily(&profile, 20001, 800));
    CHECK(!add_daily(&profile, 20000, 10));
    CHECK(!profile_add_daily(&profile, 20002, &(Run){.outcome = OUTCOME_LOST}));
    CHECK(profile.daily.clock == 800 && profile.daily.splits[0] == 400);
    CHECK(profile_streak(&profile, 20002) == 2 && profile_streak(&profile, 20003) == 0);
    CHECK(add_daily(&profile, 20003, 999));
    CHECK(profile.daily.streak == 1 && profile.daily.best_streak == 2 && profile.daily.days == 3);
    CHECK(add_daily(&profile, 30000, 999) && add_daily(&profile, 20004, 999));
}

int main(void) {
    only_better_runs_are_kept();
    a_ghost_from_other_rules_stays_until_it_is_beaten();
    one_world_cannot_crowd_out_another();
    a_streak_counts_days_in_a_row();
}
