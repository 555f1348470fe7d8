// The clockwork creatures of the Well. Each is a circle that moves by its own rule, outside the
// physics, and each asks for its own answer: see docs/well.md.
#pragma once

#include "sim/thing.h"

#define FOE_RADIUS 0.38F

enum { FOE_SPEED }; // Their option.

// These keep to a round, whatever the ball does. A puffer's `extent` is how far its spines are out.
extern const ThingKind JELLY, BEETLE, URCHIN, TORTOISE, SNAIL, PUFFER;

// These wait for the ball, and their `ticks` count from when they notice it. A cuckoo's `angle` is
// its aim.
extern const ThingKind BAT, CUCKOO, ALARM, SPIDER;

// What a cuckoo fires, and what comes back off a tortoise. It flies along its `angle`.
extern const ThingKind DART;

#define ALARM_REACH 2.3F // Tiles, of its blast.
enum { ALARM_FUSE_TICKS = 38, CUCKOO_AIMING_TICKS = 26 };
