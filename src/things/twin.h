// The twin is a ball that feels the tilt reversed along its facing, and has no brake. What hurts it
// hurts the player. Its other end is its home, which holds it for good and sends its signal; until
// then the exit is shut.
#pragma once

#include "sim/thing.h"

extern const ThingKind TWIN;
