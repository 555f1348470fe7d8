// Keeps the run that the player is in among the save's entries, so that it outlasts the page. A run
// is a pure function of its inputs: they are what is kept, and resuming plays them again.
#pragma once

#include "app/game.h"
#include "save/save.h"

// Call before the save is written, and before leaving the saved Labyrinth. A quick run that this
// game had kept, and that has since been finished or left, is forgotten.
void suspend_run(Game *game, Save *save);

// The quick run that is kept, for the caller to free. Empty if there is none.
Replay suspended_quick_run(const Save *save);

// Opens it, at the tick where it stopped. False if there is none, or if it no longer goes as it
// did; the caller must then open another run.
bool resume_quick_run(Game *game, Save *save);

// Opens the saved Labyrinth: behind a gate, if that is where it stopped.
void resume_labyrinth(Game *game, Save *save);
