// While the button is held within a peg's reach, the ball hangs from it on a taut line, clear of
// the floor, and swings as the tilt pulls it. When the button is let go, the ball flies.
// A peg's `extent` is the length of its line, in tiles.
#pragma once

#include "sim/thing.h"

enum { PEG_REACH };

// Its `phase`. At most one peg is not idle.
enum { PEG_IDLE, PEG_READY, PEG_HOLDING };

extern const ThingKind PEG;
