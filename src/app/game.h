// The flow of play, with no browser in it: counting in, ticking, pausing and coming to an end.
// Each frame is
//
//     game_begin_frame(game, now);
//     while (game_tick(game)) { read the active stage's events }
//     if (game_draws(game)) renderer_draw(game_picture(game, size, density));
//     game_end_frame(game, now);
//
// and frames are needed only while game_running.
#pragma once

#include "app/controls.h"
#include "app/gate_run.h"
#include "app/pace.h"
#include "app/session.h"
#include "view/view.h"

#define COUNT_BEAT_MS 420
enum {
    COUNT_BEATS = 3,
    LINGER_TICKS = 50, // A win or a death is seen out before a menu covers it.
    SEEK_TICKS = 1200, // In one call, so that a long replay does not hold up the page.
};

typedef enum {
    PHASE_PAUSED,
    PHASE_COUNTING, // Towards play: three beats, if asked for, and then a steady grip.
    PHASE_PLAYING,
    PHASE_HALTED, // Paused by the run itself: see session_halted.
} Phase;

typedef struct {
    Session session;
    Controls controls;
    bool reduced_motion;
    int assists; // A bit for each Assist that the player has chosen.
    GateRun gate_run;
    bool keeps_quick_run; // The one in the save is this game's: see suspend.h.
    float replay_speed;

    Phase phase;
    int beats_left;
    double count_ends;
    int ticks_due, ticks_halted;
    Clock clock;
    Pace pace;
    bool left_out;        // The pace has no room for this frame's picture.
    float unseen_seconds; // Of play since the last picture.
    View *view;
} Game;

void game_init(Game *game);
void game_free(Game *game);

// Call after opening another run in `session`. It waits, paused, at its first moment.
void game_show_new_run(Game *game);

// A run that has just ended halts instead, so that nothing can come between it and its result.
void game_pause(Game *game);

// Takes the player's grip as level, and plays on.
void game_resume(Game *game, bool count_in, double now);

// Pauses the replay that is being watched, and takes it toward `tick`. Call until it is there.
bool game_seek(Game *game, int32_t tick);

static inline bool game_running(const Game *game) {
    return game->phase == PHASE_COUNTING || game->phase == PHASE_PLAYING;
}

void game_begin_frame(Game *game, double now);

// Runs the next tick that is due in this frame. False if there is none.
bool game_tick(Game *game);

// For a menu that stays open: a command takes a tick, and this plays that one tick with no tilt.
void game_command_now(Game *game, Command command);

// Whether this frame needs a picture. The last before a stop always does.
static inline bool game_draws(const Game *game) {
    return game->phase != PHASE_PLAYING || !game->left_out;
}

// `size` is the canvas's in CSS pixels, and `density` the most real pixels to spend on each.
const DrawList *game_picture(Game *game, Vec2 size, float density);

// `now` is when the frame ended. The call itself may wait until the next begins.
void game_end_frame(Game *game, double now);
