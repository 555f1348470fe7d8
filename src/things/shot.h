// A shot flies along its facing for a moment. It damages the first thing that it meets, or breaks
// the blocks there. Its `ticks` count down, and its `phase` is whether it has struck.
#pragma once

#include "sim/thing.h"

enum { SHOT_FLYING, SHOT_STRUCK };
enum { SHOT_FLIGHT_TICKS = 15, SHOT_SPLASH_TICKS = 6 };

extern const ThingKind SHOT;
