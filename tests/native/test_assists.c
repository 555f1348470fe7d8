// Assists: what each does, and that a run which uses one replays exactly and sets no record.
#include "app/game.h"
#include "check.h"
#include "tray.h"

static void assist(Stage *stage, int assists) {
    stage_tick(stage, (Input){.command = {COMMAND_ASSIST, assists}});
}

static void rails_keep_a_wild_ball_on_a_bridge(bool on) {
    Tray tray;
    Stage *stage = tray_lay(
        &tray, ROWS("#########", "#XXXXXXX#", "#XS...XX#", "#XXXX.XX#", "#XXXXXXX#", "#########"));
    assist(stage, on << ASSIST_RAILS);
    Random random = random_stream(1, 0, 0, "rails");
    float farthest = 0;
    for (int move = 0; move < 200 && stage->tally.blows == 0; move++) {
        Input input = {(int8_t)random_between(&random, -INPUT_FULL, INPUT_FULL)};
        input.y = (int8_t)random_between(&random, -INPUT_FULL, INPUT_FULL);
        tray_hold(stage, input, 25, 0);
        farthest = float_max(farthest, tray_ball(stage).x);
    }
    CHECK_EQUAL(stage->tally.blows, !on);
    CHECK(!on || farthest > 5);
    tray_free(&tray);
}

static void nothing_hurts_and_a_fall_comes_back(void) {
    Tray tray;
    Stage *stage = tray_lay(&tray, ROWS("########", "#S...XX#", "#^######"));
    assist(stage, 1 << ASSIST_UNHURT);
    tray_hold(stage, (Input){0, INPUT_FULL}, 60, 0);
    CHECK(tray_hold(stage, (Input){INPUT_FULL}, 90, EVENT_ARRIVE) > 0);
    CHECK_EQUAL(stage->tally.hearts, STARTING_HEARTS);
    tray_free(&tray);
}

// Returns the ticks that ten seconds of frames played.
static int play_a_dash(Game *game, Profile *profile, int assists) {
    CourseDef course;
    const World *world = world_named("dash");
    CHECK(world_course(world, "assist", EDITION, &course));
    CHECK(session_open(&game->session, course, DRIVER_PLAYER, profile));
    game_show_new_run(game);
    game->assists = assists;
    controls_report(&game->controls, CONTROL_KEYS, vec2(0.7F, 0.7F), false);
    game_resume(game, false, 0);
    for (int frame = 0; frame < 600; frame++) {
        game_begin_frame(game, frame * 1000.0 / 60);
        while (game_tick(game)) {
        }
    }
    session_finish(&game->session, profile);
    return game->session.shown.replay.run.ticks;
}

static void a_slower_run_is_marked_and_replays_exactly(void) {
    static Game game;
    static Profile profile;
    game_init(&game);
    int assisted = play_a_dash(&game, &profile, (1 << ASSIST_COUNT) - 1);
    CHECK(assisted > 360 && assisted < 420);
    CHECK(game.session.shown.replay.run.assisted && game.session.shown.standing.broken == 0);
    CHECK(session_watch(&game.session));
    while (session_tick(&game.session, (Input){0})) {
    }
    CHECK_EQUAL(game.session.verdict, PLAYBACK_AGREED);
    play_a_dash(&game, &profile, 0);
    CHECK(!game.session.shown.replay.run.assisted);
    game_free(&game);
    profile_free(&profile);
}

int main(void) {
    rails_keep_a_wild_ball_on_a_bridge(false);
    rails_keep_a_wild_ball_on_a_bridge(true);
    nothing_hurts_and_a_fall_comes_back();
    a_slower_run_is_marked_and_replays_exactly();
}
