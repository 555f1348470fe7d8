// The clockwork creatures of the Well. Each is a circle that moves by its own rule, outside the
// physics. In a world whose rules have a `stomp`, most can be beaten from above.
#pragma once

#include "sim/thing.h"

#define FOE_RADIUS 0.38F

enum { FOE_SPEED }; // Their option.

extern const ThingKind JELLY, BEETLE, BAT, URCHIN;
