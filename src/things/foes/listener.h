// A listener lies flush in the floor, and feels whatever rolls fast within its ring. When it has
// felt enough, spines spring up all over that ring. A slow ball may cross it, and a quick one may
// just clip its edge.
//
// Its `extent` is its alarm, and `ticks` count down while its spines are up.
#pragma once

#include "things/foes/cave_foe.h"

#define LISTENER_RING 3.0F        // Tiles.
#define LISTENER_QUIET_SPEED 5.5F // Tiles a second.
enum { LISTENER_SPRUNG_TICKS = 45 };

extern const ThingKind LISTENER;
