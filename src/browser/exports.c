// What web/ calls: plumb_open_saved is its engine.openSaved. scripts/bindings.js says how text,
// bytes and structs cross.
#include <emscripten.h>

#include "browser/page.h"
#include "browser/renderer.h"
#include "browser/storage.h"

#define EXPORT EMSCRIPTEN_KEEPALIVE

// NULL past the last.
EXPORT const char *plumb_world_name(int world) {
    return world < WORLD_COUNT ? WORLDS[world].name : NULL;
}

// Also after a lost context has been restored.
EXPORT void plumb_start_drawing(bool in_software) {
    renderer_init();
    page_game.pace = (Pace){.in_software = in_software};
    view_reset(page_game.view);
    page_redraw();
}

// The player's devices.

EXPORT void plumb_orientation(float beta, float gamma, double time) {
    tilt_read_orientation(&page_game.controls.tilt, beta, gamma, time);
}

EXPORT void plumb_motion(float x, float y, float z, bool shaky, bool reversed, double time) {
    tilt_read_motion(&page_game.controls.tilt, (Vec3){x, y, z}, shaky, reversed, time);
}

EXPORT void plumb_screen_angle(int degrees) {
    tilt_set_screen_angle(&page_game.controls.tilt, degrees);
}

EXPORT void plumb_forget_level(void) {
    tilt_recalibrate(&page_game.controls.tilt, emscripten_get_now());
}

EXPORT const Vec2 *plumb_tilt_preview(void) {
    static Vec2 force;
    force = controls_preview_tilt(&page_game.controls);
    return &force;
}

EXPORT void plumb_device(Control device, float x, float y, bool button) {
    controls_report(&page_game.controls, device, vec2(x, y), button);
}

EXPORT void plumb_suggest(Control usual) {
    controls_suggest(&page_game.controls, usual);
    page_refresh();
}

EXPORT void plumb_configure(bool tilt_off, float sensitivity, bool invert_x, bool invert_y,
                            bool reduced_motion) {
    page_game.controls.settings = (TiltSettings){tilt_off, sensitivity, invert_x, invert_y};
    page_game.reduced_motion = reduced_motion;
    page_refresh();
}

EXPORT void plumb_assist(int assists) {
    page_game.assists = assists & ((1 << ASSIST_COUNT) - 1);
}

EXPORT void plumb_command(CommandKind kind, int32_t x, int32_t y) {
    page_game.controls.command = (Command){kind, x, y};
}

// The open run. runs.c opens one.

// The saved labyrinth is about to be replaced.
EXPORT void plumb_release_save(void) {
    Session *session = &page_game.session;
    if (!session->stage || !session->stage->setup.progress) return;
    game_pause(&page_game);
    session_close(session);
}

EXPORT void plumb_pause(void) {
    game_pause(&page_game);
    page_refresh();
}

EXPORT void plumb_resume(bool count_in) {
    game_resume(&page_game, count_in, emscripten_get_now());
    page_refresh();
}

typedef struct {
    double tick;
    double x, y; // The ball's, in tiles.
} Whereabouts;

EXPORT const Whereabouts *plumb_whereabouts(void) {
    static Whereabouts now;
    Stage *run = page_game.session.stage;
    if (!run) return NULL;
    Place ball = stage_active(run)->ball.mover.place;
    now = (Whereabouts){run->tick, (double)ball.tile.x + ball.offset.x,
                        (double)ball.tile.y + ball.offset.y};
    return &now;
}
