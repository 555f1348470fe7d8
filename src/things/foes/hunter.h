// A clockwork moth that flies over walls toward the ball, a little faster all the time. Its
// `extent` is how far it has come into sight, and it does no harm until that is whole.
#pragma once

#include "sim/thing.h"

#define HUNTER_RADIUS 0.55F

// Its `phase`. Once it has fed it waits for whoever woke it to send it away.
enum { HUNTER_CHASING, HUNTER_FED, HUNTER_LEAVING };

extern const ThingKind HUNTER;
