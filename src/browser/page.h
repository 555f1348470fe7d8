// The two halves of the game's dealings with the page: main.c runs the frames and tells the page
// what has changed, and exports.c is what the page calls.
#pragma once

#include "app/status.h"

extern Game page_game;

// Call after any change from outside a frame: starts or stops the frames, and tells the page.
void page_refresh(void);

// page_refresh, and one frame even if the game is still, for the picture behind a menu.
void page_redraw(void);

// Opens a quick run. False if this build cannot lay the course out.
bool page_open_course(CourseDef course, Driver driver);

// In page.js, which passes each on to web/engine/engine.js.
void page_status_changed(void);
void page_event(EventKind kind, Cue cue, const char *subject, float amount, float pan,
                float distance);
void page_roll(int speed, bool skidding, const char *floor);
void page_nearby(const char *name, bool near);
