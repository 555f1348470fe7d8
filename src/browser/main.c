// The main loop. It runs only while the game does: behind a menu there are no frames at all.
#include <emscripten.h>
#include <emscripten/eventloop.h>
#include <string.h>

#include "browser/page.h"
#include "browser/renderer.h"

#define PAN_TILES 7.0F // A sound this far to one side of the ball is all in one ear.

enum {
    MOST_CUES = 2 * EVENTS_PER_TICK,
    FRAMES_PER_ROLL = 6, // Between changes to the sound of rolling.
};

// An event, as the page hears it.
typedef struct {
    EventKind kind;
    float amount, pan;
} Sound;

Game page_game;

static struct {
    Vec2 size; // Of the canvas, in CSS pixels.
    float density;
    FrameTimes times;
    bool looping;
    bool stale;    // The picture needs drawing, whether or not the game is running.
    Status status; // As the page knows it.
    Sound cues[MOST_CUES];
    int cue_count;
    bool news; // The last frame left the page something to hear.
    int roll_speed, frames_to_roll;
    bool braking;
} page;

static void keep_cues(const Stage *stage) {
    for (int i = 0; i < stage->events.count && page.cue_count < MOST_CUES; i++) {
        const Event *event = &stage->events.list[i];
        float aside = place_between(stage->ball.mover.place, event->at).x;
        page.cues[page.cue_count++] =
            (Sound){event->kind, event->amount, float_clamp(aside / PAN_TILES, -1, 1)};
    }
}

static void tell_cues(void) {
    int count = page.cue_count;
    page.cue_count = 0; // The page may answer one by calling in again.
    for (const Sound *cue = page.cues; cue < page.cues + count; cue++)
        page_event((int)cue->kind, cue->amount, cue->pan);
}

static void tell_roll(const Ball *ball) {
    int speed = (int)(vec2_length(ball->mover.moved) * TICKS_PER_SECOND * 10);
    page.frames_to_roll = int_max(page.frames_to_roll - 1, 0);
    if (page.frames_to_roll > 0) return;
    if (speed / 2 == page.roll_speed / 2 && ball->braking == page.braking) return;
    page.frames_to_roll = FRAMES_PER_ROLL;
    page.roll_speed = speed;
    page.braking = ball->braking;
    page_roll(speed, ball->braking);
}

static void refresh_after_frame(void *unused) {
    (void)unused;
    if (page.news) page_refresh();
}

static void frame(void) {
    refresh_after_frame(NULL); // In case no timer ran between the two.
    Stage *run = page_game.session.stage;
    if (run) {
        game_end_frame(&page_game, page.times.last_ended);
        game_begin_frame(&page_game, page.times.began);
        while (game_tick(&page_game)) keep_cues(stage_active(run));
        tell_roll(&stage_active(run)->ball);
        if (page.density > 0 && game_draws(&page_game))
            renderer_draw(game_picture(&page_game, page.size, page.density));
    }
    page.stale = false;

    // Starting a sound or changing the HUD takes longer than all the above, so it waits until the
    // picture has gone out.
    Status status = status_of(&page_game);
    page.news = page.cue_count > 0 || memcmp(&status, &page.status, sizeof status) != 0;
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
    tell_cues();
    if (page.looping != (game_running(&page_game) || page.stale)) {
        page.looping = !page.looping;
        page.roll_speed = 0; // The page falls silent at a stop.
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
    page_hook_loop(&page.times);
    emscripten_set_main_loop(frame, 0, false);
    emscripten_pause_main_loop();
    return 0;
}
