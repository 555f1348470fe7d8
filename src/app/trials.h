// What the player has won in the Trials, which are numbered from 1. Each has an entry in the save:
// its flags are the stars, and its contents the replay of the fastest win.
#pragma once

#include "save/entries.h"

enum { TRIALS_OPEN_AHEAD = 3 }; // Of the farthest that has been finished.

// Saves store these. Each may be won in a different run.
enum { STAR_FINISH = 1, STAR_GOLD = 2, STAR_PAR = 4 };

// Those that a run through any level has earned.
int run_stars(const Run *run);

int trial_stars(const Entries *entries, int number);

// This one and all before it may be chosen.
int trials_last_open(const Entries *entries);

// The fastest win, for the caller to free. It is empty if the Trial was not then `level`.
Replay trial_best(const Entries *entries, int number, Bytes level);

// Counts the player's own run of that Trial: of an assisted one, only the stars. False if the save
// has no room for it.
bool trial_add_run(Entries *entries, int number, const Replay *replay);

// Keeps the stars of a Trial that has just been won in a dead end, if `labyrinth` holds one.
void trial_add_found(Entries *entries, const Stage *labyrinth);
