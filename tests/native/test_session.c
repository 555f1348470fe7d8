// What a finished run counts for, and whom it raced.
#include <string.h>

#include "app/status.h"
#include "check.h"
#include "runs.h"
#include "stroll.h"
#include "worlds/labyrinth/labyrinth.h"
#include "worlds/vault/vault.h"
#include "worlds/well/well.h"

enum { TODAY = 20820 }; // 2027-01-02.

static Session session;
static Profile profile;
static const Standing *const standing = &session.shown.standing;

static void begin(void) {
    session_free(&session);
    profile_free(&profile);
    profile = (Profile){0};
    session = (Session){.today = TODAY};
}

static void open_course(CourseDef course, Driver driver) {
    CHECK(session_open(&session, course, driver, &profile));
}

static void idle(int ticks) {
    while (ticks-- > 0) session_tick(&session, (Input){0});
}

static void win_after(int ticks) {
    idle(ticks);
    while (session.stage->outcome == OUTCOME_PLAYING) {
        stage_win(stage_active(session.stage));
        idle(1);
    }
    session_finish(&session, &profile);
}

// The caller frees it.
static Replay friends_run(CourseDef course, int ticks) {
    Replay file = {0};
    begin();
    open_course(course, DRIVER_PLAYER);
    win_after(ticks);
    replay_copy(&file, &session.shown.replay);
    begin();
    return file;
}

static void an_unusual_course_sets_no_record_for_its_world(void) {
    CourseDef course = runs_course("well", "oak");
    course.options[WELL_OPTION_SHAFTS] = 1;
    Replay file = friends_run(course, 50);
    CHECK_EQUAL(session_open_file(&session, file.bytes, file.size), READ_OK);
    CHECK(session_race(&session, &profile));
    win_after(20);
    CHECK(!standing->broken && !profile_best(&profile, "well", EDITION, 0));
    CHECK_EQUAL(standing->course_best, 20);

    open_course(runs_course("well", "oak"), DRIVER_PLAYER);
    win_after(90);
    CHECK(standing->broken & BEST_CLOCK && standing->course_best == 90);
    replay_free(&file);
}

static void a_race_says_who_won_and_leaves_the_players_ghost_alone(void) {
    Replay file = friends_run(runs_course("vault", "oak"), 50);
    open_course(runs_course("vault", " Oak"), DRIVER_PLAYER);
    win_after(70);
    CHECK_EQUAL(standing->race, RACE_NONE);

    CHECK_EQUAL(session_open_file(&session, file.bytes, file.size - 1), READ_DAMAGED);
    CHECK_EQUAL(standing->source, SOURCE_PLAYER);
    CHECK_EQUAL(session_open_file(&session, file.bytes, file.size), READ_OK);
    CHECK(session_watch(&session));
    open_course(runs_course("vault", "oak"), DRIVER_PLAYER);
    win_after(80);
    CHECK(standing->race == RACE_LOST && !standing->challenged && standing->rival_clock == 70);

    session_show(&session, &file, SOURCE_FILE);
    for (int i = 0; i < 3; i++) {
        CHECK(session_race(&session, &profile));
        session_restart(&session, &profile);
        win_after(60 - 10 * i);
        CHECK(standing->challenged && standing->rival_clock == 50);
        CHECK_EQUAL(standing->race, ((Race[]){RACE_LOST, RACE_TIED, RACE_WON})[i]);
    }
    open_course(runs_course("vault", "elm"), DRIVER_PLAYER);
    CHECK(!session.ghost.replay);
    replay_free(&file);
}

static void cross_border(int room, int clock) {
    session.stage->tally.clock = clock;
    stage_put_ball(session.stage, (Place){vault_threshold(room)});
    idle(1);
}

static void each_border_gives_a_split_against_the_ghost(void) {
    begin();
    open_course(runs_course("vault", "oak"), DRIVER_PLAYER);
    for (int room = 1; room <= VAULT_ROOMS; room++) {
        cross_border(room % VAULT_ROOMS, 300 * room);
        CHECK_EQUAL(session_split(&session).done, 0);
    }
    session_finish(&session, &profile);
    session_restart(&session, &profile);
    CHECK_EQUAL(session_split(&session).done, 0);
    cross_border(1, 295);
    CHECK(session_split(&session).done == 1 && session_split(&session).behind == -5);
    cross_border(2, 607);
    CHECK(session_split(&session).done == 2 && session_split(&session).behind == 7);
}

static void the_autopilot_can_be_raced(void) {
    begin();
    open_course(runs_course("vault", "oak"), DRIVER_PILOT);
    win_after(100);
    CHECK(standing->source == SOURCE_PILOT && !profile_best(&profile, "vault", EDITION, 0));
    CHECK(session_race(&session, &profile));
    idle(90);
    Place ghost;
    CHECK(ghost_place(&session.ghost, session.stage, 0, &ghost));
    CHECK(vec2_length(place_between(session.stage->ball.mover.place, ghost)) > 1);
}

static void a_labyrinths_result_has_its_banked_gold(void) {
    begin();
    open_course(runs_course("labyrinth", "oak"), DRIVER_PILOT);
    const Progress *progress = ((Labyrinth *)session.stage->state)->roaming.progress;
    while (progress->banked == 0 || progress->carried == 0) {
        CHECK(session.stage->tick < 5 * 60 * TICKS_PER_SECOND);
        idle(1);
    }
    session_finish(&session, &profile);
    CHECK_EQUAL(summary_of(&session.shown.replay).gold,
                progress->lifetime_banked + progress->carried);
}

static void only_the_days_own_daily_counts_for_the_streak(void) {
    CourseDef today = runs_course("daily", "2027-1-2");
    CourseDef others[] = {today, today, today, runs_course("daily", "2027-01-03")};
    others[0].difficulty = 1;
    others[1].edition = 1;
    others[2].seed++;
    begin();
    for (int i = 0; i < COUNT_OF(others); i++) {
        open_course(others[i], DRIVER_PLAYER);
        win_after(5);
        CHECK_THAT(standing->day == 0 && profile.dailies.count == 0, "course %d", i);
    }
    open_course(runs_course("daily", "2027-01-01"), DRIVER_PLAYER);
    win_after(5);
    CHECK(standing->day == TODAY - 1 && !standing->on_time && profile.dailies.streak == 0);
    CHECK_EQUAL(dailies_result(&profile.dailies, TODAY - 1)->medal, MEDAL_GOLD);

    for (int days_taken = 2; days_taken >= 1; days_taken--) {
        session.today = TODAY;
        open_course(today, DRIVER_PLAYER);
        session.today += days_taken;
        win_after(5);
        CHECK_EQUAL(profile.dailies.streak, days_taken == 1);
    }
}

int main(void) {
    an_unusual_course_sets_no_record_for_its_world();
    a_race_says_who_won_and_leaves_the_players_ghost_alone();
    each_border_gives_a_split_against_the_ghost();
    the_autopilot_can_be_raced();
    a_labyrinths_result_has_its_banked_gold();
    only_the_days_own_daily_counts_for_the_streak();
    begin();
}
