#include "app/game.h"

#define LEAST_PIXELS_ACROSS 480.0F // However slow the frames, the picture is no coarser.

#define SLOW_SPEED 0.65F

void game_init(Game *game) {
    *game = (Game){.view = view_create(), .replay_speed = 1};
    controls_init(&game->controls);
}

void game_free(Game *game) {
    session_free(&game->session);
    gate_run_free(&game->gate_run);
    view_destroy(game->view);
}

void game_show_new_run(Game *game) {
    game->ticks_halted = 0;
    game_pause(game);
    game->controls.command = (Command){COMMAND_NONE};
    view_reset(game->view);
}

void game_pause(Game *game) {
    game->phase = game->ticks_halted > 0 ? PHASE_HALTED : PHASE_PAUSED;
    game->ticks_due = game->beats_left = 0;
}

void game_resume(Game *game, bool count_in, double now) {
    game->phase = PHASE_COUNTING;
    game->beats_left = count_in ? COUNT_BEATS : 0;
    game->count_ends = now + game->beats_left * COUNT_BEAT_MS;
    game->ticks_halted = 0;
    tilt_recalibrate(&game->controls.tilt, game->count_ends);
}

bool game_seek(Game *game, int32_t tick) {
    bool there = session_seek(&game->session, tick, SEEK_TICKS);
    game_show_new_run(game);
    return there;
}

static void count(Game *game, double now) {
    game->beats_left = int_max(-(int)floorf((float)(now - game->count_ends) / COUNT_BEAT_MS), 0);
    if (game->beats_left > 0) return;

    Controls *controls = &game->controls;
    tilt_settle(&controls->tilt, now);
    bool by_tilt =
        game->session.driver == DRIVER_PLAYER && controls_in_use(controls) == CONTROL_TILT;
    if (by_tilt && !controls->tilt.level) return;
    game->phase = PHASE_PLAYING;
    game->left_out = false;
    controls_rest(controls);
    clock_start(&game->clock, now);
}

static float speed_of_play(const Game *game) {
    if (game->session.driver == DRIVER_REPLAY) return game->replay_speed;
    return stage_assists(game->session.stage, ASSIST_SLOW) ? SLOW_SPEED : 1;
}

void game_begin_frame(Game *game, double now) {
    if (game->phase == PHASE_COUNTING) {
        count(game, now);
    } else if (game->phase == PHASE_PLAYING) {
        // On an iPhone the first readings come only now, once the player has answered the prompt.
        tilt_settle(&game->controls.tilt, now);
        game->clock.speed = speed_of_play(game);
        game->ticks_due = clock_advance(&game->clock, now);
        game->left_out = !pace_begin_frame(&game->pace, &game->clock);
        game->unseen_seconds += game->clock.seconds * game->clock.speed;
    }
}

// False if the session had no tick to play.
static bool play_tick(Game *game, Input input) {
    Session *session = &game->session;
    // As an input, so that replays have it. Each stage that opens must be told.
    bool told = stage_active(session->stage)->assists == game->assists &&
                session->stage->assists == game->assists;
    if (!told && input.command.kind == COMMAND_NONE)
        input.command = (Command){COMMAND_ASSIST, game->assists};
    bool ticked = session_tick(session, input);
    if (session->stage->setup.progress) gate_run_record(&game->gate_run, session->stage, input);
    const Stage *stage = stage_active(session->stage);
    if (ticked) view_tick(game->view, stage, world_of(stage)->look);
    return ticked;
}

void game_command_now(Game *game, Command command) {
    play_tick(game, (Input){.command = command});
}

bool game_tick(Game *game) {
    while (game->phase == PHASE_PLAYING && game->ticks_due > 0) {
        game->ticks_due--;
        bool ticked = play_tick(game, controls_latch(&game->controls));
        game->ticks_halted = session_halted(&game->session) ? game->ticks_halted + 1 : 0;
        if (game->ticks_halted >= LINGER_TICKS) game->phase = PHASE_HALTED;
        if (ticked) return true;
    }
    return false;
}

const DrawList *game_picture(Game *game, Vec2 size, float density) {
    const Stage *stage = stage_active(game->session.stage);
    if (game_running(game)) {
        float lowered = density * (float)pace_scale(&game->pace) / PACE_FULL_SCALE;
        density = float_clamp(LEAST_PIXELS_ACROSS / float_min(size.x, size.y), lowered, density);
    }
    Session *session = &game->session;
    float alpha = session->verdict == PLAYBACK_GOING ? game->clock.blend : 1;
    bool steered = game->phase == PHASE_PLAYING && session->driver == DRIVER_PLAYER;
    Place ghost;
    bool has_ghost =
        session->ghost.replay && ghost_place(&session->ghost, session->stage, 1 - alpha, &ghost);
    const Frame frame = {.alpha = alpha,
                         .seconds = game->unseen_seconds,
                         .width = int_max((int)(size.x * density + 0.5F), 1),
                         .height = int_max((int)(size.y * density + 0.5F), 1),
                         .tilt = steered ? controls_force(&game->controls) : stage->tilt,
                         .reduced_motion = game->reduced_motion,
                         .plain = game_running(game) && pace_is_plain(&game->pace),
                         .density = game_running(game) ? density : 0,
                         .ghost = has_ghost ? &ghost : NULL};
    game->unseen_seconds = 0;
    return view_frame(game->view, stage, world_of(stage)->look, &frame);
}

void game_end_frame(Game *game, double now) {
    if (game->phase == PHASE_PLAYING) pace_end_frame(&game->pace, &game->clock, now);
}
