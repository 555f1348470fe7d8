// The two halves of the game's dealings with the page: main.c runs the frames and tells the page
// what has changed, and exports.c is what the page calls.
#pragma once

#include "app/status.h"

extern Game page_game;

// Call after any change from outside a frame: starts or stops the frames, and tells the page.
void page_refresh(void);

// page_refresh, and one frame even if the game is still, for the picture behind a menu.
void page_redraw(void);

// In page.js, which passes each on to web/engine/engine.js.
void page_status_changed(void);
void page_event(EventKind kind, Cue cue, const char *subject, float amount, float pan,
                float distance);
void page_roll(int speed, bool skidding, const char *floor);
void page_nearby(const char *name, bool near);

// In milliseconds. A frame ends once the next is asked for, which is where it is most often held
// up.
typedef struct {
    double began, last_ended;
} FrameTimes;

// Has Emscripten's loop write `times` round each frame, and no longer walk two empty lists. Each
// call out of the wasm, and each walk, would make garbage.
void page_hook_loop(FrameTimes *times);
