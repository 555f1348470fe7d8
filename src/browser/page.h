// The two halves of the game's dealings with the page: main.c runs the frames and tells the page
// what has changed, and exports.c is what the page calls.
#pragma once

#include "app/status.h"

extern Game page_game;

// Call after any change from outside a frame: starts or stops the frames, and tells the page.
void page_refresh(void);

// page_refresh, and one frame even if the game is still, for the picture behind a menu.
void page_redraw(void);

// In page.js, which passes each on to web/engine.js.
void page_status_changed(const Status *status, int size);
void page_event(int kind, float amount, float pan);
void page_roll(int speed, bool braking);

// Has Emscripten's loop call page_next_frame_requested, since asking for a frame is where the page
// is most often held up. It also stops the loop from walking two empty lists, which makes garbage.
void page_hook_loop(void);
void page_next_frame_requested(double now);
