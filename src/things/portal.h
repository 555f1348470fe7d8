// A portal has two ends. While its signal is on or it has none, whatever rolls into one comes out
// of the other with the same velocity. Its `extent` is how far open it is, and its `ticks` count
// down from a passage.
#pragma once

#include "sim/thing.h"

#define PORTAL_RADIUS 0.55F // Tiles.
enum { PORTAL_FLASH_TICKS = 18 };

extern const ThingKind PORTAL;
