// The main loop. It runs only while the game does: behind a menu there are no frames at all.
#include <emscripten.h>
#include <emscripten/eventloop.h>
#include <string.h>

#include "app/nearby.h"
#include "app/sounds.h"
#include "browser/page.h"
#include "browser/renderer.h"

enum {
    FRAMES_PER_ROLL = 6, // Between changes to the sound of rolling.
    TICKS_PER_LOOK = 15, // Between looks at what is nearby.
};

Game page_game;

static struct {
    Vec2 size; // Of the canvas, in CSS pixels.
    float density;
    bool looping;
    bool stale;    // The picture needs drawing, whether or not the game is running.
    Status status; // As the page knows it.
    Sounds sounds;
    bool news; // The last frame left the page something to hear.
    Rolling rolling;
    int frames_to_roll;
    Nearby nearby;
} page;

static void tell_sounds(void) {
    const Sound *end = page.sounds.list + page.sounds.count;
    page.sounds.count = 0; // The page may answer one by calling in again.
    for (const Sound *sound = page.sounds.list; sound < end; sound++)
        page_event(sound->kind, sound->cue, sound->subject, sound->amount, sound->pan,
                   sound->distance);
}

static void tell_roll(const Ball *ball) {
    Rolling now = sounds_rolling(ball);
    page.frames_to_roll = int_max(page.frames_to_roll - 1, 0);
    bool same_feel = now.skidding == page.rolling.skidding && now.floor == page.rolling.floor;
    if (same_feel && (page.frames_to_roll > 0 || now.speed / 2 == page.rolling.speed / 2)) return;
    page.frames_to_roll = FRAMES_PER_ROLL;
    page.rolling = now;
    page_roll(now.speed, now.skidding, now.floor);
}

static void tell_nearby(const Stage *stage) {
    Nearby was = page.nearby;
    page.nearby = nearby_find(stage);
    for (int i = 0; i < was.count; i++)
        if (!nearby_has(&page.nearby, was.names[i])) page_nearby(was.names[i], false);
    for (int i = 0; i < page.nearby.count; i++)
        if (!nearby_has(&was, page.nearby.names[i])) page_nearby(page.nearby.names[i], true);
}

static void refresh_after_frame(void *unused) {
    (void)unused;
    if (page.news) page_refresh();
}

static void frame(void) {
    refresh_after_frame(NULL); // In case no timer ran between the two.
    Stage *run = page_game.session.stage;
    if (run) {
        game_begin_frame(&page_game, emscripten_get_now());
        while (game_tick(&page_game)) {
            sounds_add_tick(&page.sounds, stage_active(run));
            if (run->tick % TICKS_PER_LOOK == 1) tell_nearby(stage_active(run));
        }
        tell_roll(&stage_active(run)->ball);
        if (page.density > 0 && game_draws(&page_game))
            renderer_draw(game_picture(&page_game, page.size, page.density));
        if (page_game.pace.in_software) game_end_frame(&page_game, emscripten_get_now());
    }
    page.stale = false;

    // Starting a sound or changing the HUD takes longer than all the above, so it waits until the
    // picture has gone out.
    Status status = status_of(&page_game);
    page.news = page.sounds.count > 0 || memcmp(&status, &page.status, sizeof status) != 0;
    if (!game_running(&page_game) || status.phase != page.status.phase)
        page_refresh();
    else if (page.news)
        emscripten_set_timeout(refresh_after_frame, 0, NULL);
}

void page_redraw(void) {
    page.stale = page_game.session.stage != NULL;
    page_refresh();
}

void page_refresh(void) {
    page.news = false;
    tell_sounds();
    if (page.looping != (game_running(&page_game) || page.stale)) {
        page.looping = !page.looping;
        page.rolling.speed = 0; // The page falls silent at a stop.
        if (page.looping)
            emscripten_resume_main_loop();
        else
            emscripten_pause_main_loop();
    }
    Status status = status_of(&page_game);
    if (memcmp(&status, &page.status, sizeof status) == 0) return;
    page.status = status;
    page_status_changed();
}

EMSCRIPTEN_KEEPALIVE const Status *plumb_status(void) {
    return &page.status;
}

EMSCRIPTEN_KEEPALIVE void plumb_resize(float width, float height, float density) {
    page.size = vec2(width, height);
    page.density = density;
    page_redraw();
}

int main(void) {
    game_init(&page_game);
    emscripten_set_main_loop(frame, 0, false);
    emscripten_pause_main_loop();
    return 0;
}
