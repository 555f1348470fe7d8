// How the four hands fare in a room template, for `plumb check --hands` and the tests.
#pragma once

#include "cli/crossing.h"

typedef struct {
    int crossings;
    int unhurt, within_three, within_five; // Tries.
    float seconds;                         // Summed over the crossings.
} HandRecord;

// Plays `rounds` crossings from each door to each other, and for a puzzle as many again by the
// expert once it is solved. Each has another orientation and seed. It prints each that the expert
// does not make unhurt, or that the steady or the novice hand does not make at all.
HandRecord room_play(const Template *template, HandKind hand, int rounds, const Loadout *loadout);

// Prints a line of figures. False if the expert failed.
bool room_report(const Template *template, int rounds);
