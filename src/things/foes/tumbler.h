// A tumbler sleeps curled up until it sees the ball. Then it puts out its spines and rolls with the
// tilt, more slowly than the ball does. It has no will of its own: anchor, and tip it aside or down
// a hole.
//
// Its `phase` is its mood, `ticks` count down to the next, and `angle` is how far it has rolled.
#pragma once

#include "things/foes/cave_foe.h"

#define TUMBLER_RADIUS 0.46F
enum { TUMBLER_STIR_TICKS = 24 };

typedef enum { TUMBLER_ASLEEP, TUMBLER_STIRRING, TUMBLER_ROLLING } TumblerMood;

extern const ThingKind TUMBLER;
