// The hands with which the autopilot can play. They are yardsticks for levels, and none is a
// person.
//
// A late hand must settle on its inputs that long before they act, and does not know what its own
// tremor and overshoot will make of them.
#pragma once

#include "base/random.h"
#include "sim/input.h"

enum { HAND_MOST_DELAY_MOVES = 3 };

typedef struct {
    const char *name;
    int delay_moves; // Of a tenth of a second each. At least 1.
    float tremor;    // Its standard deviation on each axis, as a share of full tilt.
    float overshoot; // The share by which it tilts more than it means to.
    float haste;     // The share of the autopilot's pace that it likes to go at.
    float berth;     // Tiles that it would rather keep from danger.
    bool reckless;   // It tilts fully along the route, and never looks ahead.
} Hand;

typedef enum { HAND_EXPERT, HAND_STEADY, HAND_NOVICE, HAND_RECKLESS, HAND_COUNT } HandKind;
extern const Hand HANDS[HAND_COUNT];

// NULL if there is none of that name.
const Hand *hand_named(const char *name);

// A hand's wandering, from tick to tick.
typedef struct {
    Vec2 drift;
    Random random;
} Tremor;

// What comes of meaning to give `input` in this tick.
Input hand_play(const Hand *hand, Tremor *tremor, Input input);
