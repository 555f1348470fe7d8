// What the save keeps of levels: the Trials' stars and ghosts, and the shelf.
#include "app/level_shelf.h"
#include "app/session.h"
#include "app/trials.h"
#include "check.h"
#include "worlds/level/level_world.h"

#define ROWS "\"rows\":[\"#########\",\"#$.S...E#\",\"#########\"]}"
static const char LANE[] = "{\"par\":1.5," ROWS;
static const char RENAMED[] = "{\"name\":\"\\\"rows\\\":\",\"par\":1.5," ROWS;
static const char REDRAWN[] = "{\"rows\":[\"#########\",\"#..S...E#\",\"#########\"]}";

static Profile profile;

// It rolls left for so many ticks, and then right to the exit.
static Replay play(const char *json, int left_ticks) {
    Session session = {0};
    CHECK(session_open(&session, level_course(bytes_of_text(json)), DRIVER_PLAYER, &profile));
    for (int tick = 0; !session_halted(&session); tick++)
        session_tick(&session, (Input){tick < left_ticks ? -INPUT_FULL : INPUT_FULL});
    Replay replay;
    recorder_replay(&session.recorder, session.stage, &replay);
    session_free(&session);
    return replay;
}

static int32_t clock_of(Replay replay) {
    int32_t clock = replay.run.tally.clock;
    replay_free(&replay);
    return clock;
}

static int32_t add_trial_run(Entries *entries, const char *json, int left_ticks) {
    Replay replay = play(json, left_ticks);
    CHECK(trial_add_run(entries, 5, &replay));
    return clock_of(replay);
}

static void stars_add_up_over_runs_and_saves(void) {
    static Entries ours;
    static Entries theirs;
    CHECK_EQUAL(trials_last_open(&ours), TRIALS_OPEN_AHEAD);
    int32_t quick = add_trial_run(&ours, LANE, 0);
    CHECK_EQUAL(trial_stars(&ours, 5), STAR_FINISH | STAR_PAR);
    CHECK_EQUAL(trials_last_open(&ours), 5 + TRIALS_OPEN_AHEAD);
    int32_t slow = add_trial_run(&theirs, LANE, 90);
    CHECK_EQUAL(trial_stars(&theirs, 5), STAR_FINISH | STAR_GOLD);

    CHECK(slow > quick && entries_offer(&theirs, ours.list[0]) &&
          entries_offer(&ours, theirs.list[0]));
    CHECK_EQUAL(trial_stars(&ours, 5), STAR_FINISH | STAR_GOLD | STAR_PAR);
    CHECK_EQUAL(clock_of(trial_best(&theirs, 5, bytes_of_text(LANE))), quick);

    // A Trial that a later release redraws keeps its stars, and takes a slower ghost.
    CHECK_EQUAL(clock_of(trial_best(&ours, 5, bytes_of_text(REDRAWN))), 0);
    slow = add_trial_run(&ours, REDRAWN, 90);
    CHECK_EQUAL(clock_of(trial_best(&ours, 5, bytes_of_text(REDRAWN))), slow);
    CHECK(trial_stars(&ours, 5) & STAR_PAR);
    entries_free(&ours);
    entries_free(&theirs);
}

static int32_t best_as(Entries *entries, const char *json) {
    ShelvedLevel item;
    CHECK(level_shelf_find(entries, 1, &item));
    item.level = bytes_of_text(json);
    CHECK(level_shelf_put(entries, item, 0) && level_shelf_find(entries, 1, &item));
    Replay best = level_shelf_best(&item);
    CHECK(!best.bytes || bytes_equal(best.run.course.level, item.level));
    return clock_of(best);
}

static void a_clear_outlasts_a_new_name_but_not_a_new_wall(void) {
    static Entries entries;
    CHECK(level_shelf_put(&entries, (ShelvedLevel){1, .level = bytes_of_text(LANE)}, 10));
    CHECK_EQUAL(best_as(&entries, LANE), 0);
    Replay quick = play(LANE, 0);
    Replay slow = play(LANE, 90);
    CHECK(level_shelf_add_run(&entries, &quick, 11) && level_shelf_add_run(&entries, &slow, 12));
    CHECK_EQUAL(best_as(&entries, RENAMED), quick.run.tally.clock);
    CHECK_EQUAL(best_as(&entries, REDRAWN), 0);
    CHECK_EQUAL(best_as(&entries, LANE), quick.run.tally.clock);
    replay_free(&quick);
    replay_free(&slow);
    entries_free(&entries);
}

static bool add_level(Entries *entries, int32_t *key) {
    *key = level_shelf_new_key(entries, 0);
    return level_shelf_put(entries, (ShelvedLevel){*key, .level = bytes_of_text(LANE)}, 0);
}

static void a_full_shelf_refuses_and_loses_nothing(void) {
    static Entries entries;
    int32_t key = 0;
    int32_t refused = 0;
    for (int i = 0; i < LEVEL_SHELF_MOST; i++) CHECK(add_level(&entries, &key));
    CHECK(!add_level(&entries, &refused));
    for (int i = 0; i < ENTRIES_MAX_COUNT; i++) {
        level_shelf_remove(&entries, key);
        CHECK(add_level(&entries, &key));
    }
    int count = 0;
    for (int place = 0; level_shelf_next(&entries, &place, &(ShelvedLevel){0});) count++;
    CHECK_EQUAL(count, LEVEL_SHELF_MOST);
    add_trial_run(&entries, LANE, 0);
    entries_free(&entries);
}

int main(void) {
    stars_add_up_over_runs_and_saves();
    a_clear_outlasts_a_new_name_but_not_a_new_wall();
    a_full_shelf_refuses_and_loses_nothing();
    return 0;
}
