// The flow of play, driven by frames as a browser would.
#include <string.h>

#include "app/status.h"
#include "check.h"
#include "runs.h"
#include "stroll.h"

static Game game;
static Profile profile;
static double now;

static void open_run(const char *seed, Driver driver) {
    session_open(&game.session, runs_course("labyrinth", seed), driver, &profile);
    game_show_new_run(&game);
}

static int run_frame(double ms) {
    now += ms;
    game_begin_frame(&game, now);
    int ticks = 0;
    while (game_tick(&game)) ticks++;
    return ticks;
}

static void play_with_keys(int frames) {
    game_resume(&game, false, now);
    for (int frame = 0; frame < frames; frame++) {
        Vec2 keys = vec2((float)(frame / 40 % 3 - 1), (float)(frame / 70 % 3 - 1));
        controls_report(&game.controls, CONTROL_KEYS, keys, frame % 90 > 80);
        run_frame(frame % 7 * 5);
    }
}

static void a_count_has_three_beats_and_then_takes_the_grip(void) {
    open_run("count", DRIVER_PLAYER);
    tilt_read_orientation(&game.controls.tilt, 0, 0, now);
    CHECK_EQUAL(run_frame(1000), 0);

    game_resume(&game, true, now);
    for (int beats = COUNT_BEATS; beats > 0; beats--) {
        CHECK_EQUAL(run_frame(1), 0);
        CHECK_EQUAL(status_of(&game).beats_left, beats);
        now += COUNT_BEAT_MS - 1;
    }
    tilt_read_orientation(&game.controls.tilt, 50, 5, now);
    run_frame(1);
    CHECK_EQUAL(game.phase, PHASE_COUNTING);
    run_frame(TILT_STEADY_MS);
    CHECK_EQUAL(game.phase, PHASE_PLAYING);

    for (int i = 0; i < 30; i++) CHECK_EQUAL(run_frame(1000.0 / 60), 1);
    Status still = status_of(&game);
    for (int i = 0; i < 90; i++) run_frame(1000.0 / 60);
    CHECK(vec2_length(game.session.stage->ball.mover.moved) == 0);
    Status later = status_of(&game);
    CHECK_THAT(memcmp(&still, &later, sizeof still) == 0, "quiet frames have nothing to tell");

    game_pause(&game);
    CHECK_EQUAL(run_frame(1000), 0);
}

static void a_run_is_watched_alike_at_any_frame_rate(void) {
    open_run("rates", DRIVER_PLAYER);
    play_with_keys(1500);
    uint64_t hash = stage_hash(game.session.stage);
    session_finish(&game.session, &profile);
    CHECK_EQUAL(profile_best(&profile, "labyrinth", EDITION, 0)->runs, 1);

    static const int RATES[] = {7, 30, 60, 120, 144};
    for (int i = 0; i < COUNT_OF(RATES); i++) {
        CHECK(session_watch(&game.session));
        game_resume(&game, false, now);
        while (game_running(&game)) run_frame(1000.0 / RATES[i]);
        CHECK_EQUAL(game.session.verdict, PLAYBACK_AGREED);
        CHECK(stage_hash(game.session.stage) == hash);
        session_finish(&game.session, &profile);
    }
    CHECK_EQUAL(profile_best(&profile, "labyrinth", EDITION, 0)->runs, 1);
}

static void a_replay_is_watched_at_any_speed_and_from_any_tick(void) {
    open_run("seek", DRIVER_PLAYER);
    play_with_keys(3 * SEEK_TICKS);
    session_finish(&game.session, &profile);
    CHECK(session_watch(&game.session));
    for (int quarters = 1; quarters <= 16; quarters *= 2) {
        CHECK(game_seek(&game, 0));
        game.replay_speed = (float)quarters / 4;
        game_resume(&game, false, now);
        for (int frame = 0; frame <= 120; frame++) run_frame(1000.0 / 30);
        CHECK_NEAR(game.session.stage->tick, 60 * quarters, quarters);
    }
    uint64_t hash = stage_hash(game.session.stage);
    int32_t tick = (int32_t)game.session.stage->tick;

    int calls = 1;
    while (!game_seek(&game, INT32_MAX)) calls++;
    CHECK(calls > 1 && game.session.verdict == PLAYBACK_AGREED);
    while (!game_seek(&game, tick)) continue;
    CHECK(stage_hash(game.session.stage) == hash && game.phase == PHASE_PAUSED);

    open_run("seek", DRIVER_PLAYER);
    game_resume(&game, false, now);
    run_frame(1);
    CHECK_THAT(run_frame(1000.0 / 60) == 1, "play itself keeps its speed");
}

static void a_fall_behind_a_gate_waits_for_the_player(void) {
    open_run("gate", DRIVER_PILOT);
    game_resume(&game, false, now);
    Stage *run = game.session.stage;
    while (!run->inner) {
        run_frame(1000.0 / 60);
        CHECK(run->tick < 120 * TICKS_PER_SECOND);
    }
    pilot_destroy(game.session.pilot);
    game.session.pilot = NULL;
    game.session.driver = DRIVER_PLAYER;

    run->inner->outcome = OUTCOME_LOST;
    int ticks = 0;
    for (int frame = 0; frame < 100; frame++) ticks += run_frame(1000.0 / 30);
    CHECK_EQUAL(ticks, LINGER_TICKS);
    CHECK(game.phase == PHASE_HALTED && status_of(&game).outcome == OUTCOME_PLAYING);

    game.controls.command = (Command){COMMAND_RETRY};
    game_resume(&game, false, now);
    for (int frame = 0; frame < 60; frame++) run_frame(1000.0 / 60);
    CHECK(game.phase == PHASE_PLAYING && run->inner->outcome == OUTCOME_PLAYING);
}

static void a_pause_just_after_the_end_halts_at_once(void) {
    open_run("end", DRIVER_PLAYER);
    game_resume(&game, false, now);
    for (int frame = 0; frame < 5; frame++) run_frame(1000.0 / 60);
    game.session.stage->outcome = OUTCOME_WON;
    CHECK(run_frame(1000.0 / 30) > 0 && game.phase == PHASE_PLAYING);
    game_pause(&game);
    CHECK_EQUAL(game.phase, PHASE_HALTED);
    open_run("end", DRIVER_PLAYER);
    CHECK_EQUAL(game.phase, PHASE_PAUSED);
}

static void the_page_is_told_when_the_layout_store_is_full(void) {
    open_run("full", DRIVER_PLAYER);
    CHECK(!status_of(&game).map_full);
    stroll_fill_store(((Labyrinth *)game.session.stage->state)->roaming.progress);
    CHECK(status_of(&game).map_full);
}

static void a_frame_that_is_left_out_still_ticks_and_a_stop_is_drawn(void) {
    open_run("late", DRIVER_PILOT);
    game.pace = (Pace){.in_software = true};
    game_resume(&game, false, now);
    for (int i = 0; i < 30; i++) {
        run_frame(1000.0 / 60);
        CHECK(game_draws(&game));
    }
    CHECK_EQUAL(run_frame(2000.0 / 60), 2);
    CHECK(!game_draws(&game));
    game_pause(&game);
    CHECK(game_draws(&game));
    game_resume(&game, false, now);
    run_frame(1000.0 / 60);
    CHECK(game.phase == PHASE_PLAYING && game_draws(&game));
    game.pace = (Pace){0};
}

int main(void) {
    game_init(&game);
    a_count_has_three_beats_and_then_takes_the_grip();
    a_run_is_watched_alike_at_any_frame_rate();
    a_replay_is_watched_at_any_speed_and_from_any_tick();
    a_fall_behind_a_gate_waits_for_the_player();
    a_pause_just_after_the_end_halts_at_once();
    the_page_is_told_when_the_layout_store_is_full();
    a_frame_that_is_left_out_still_ticks_and_a_stop_is_drawn();
    game_free(&game);
    profile_free(&profile);
}
