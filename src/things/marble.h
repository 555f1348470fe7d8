// A marble rolls with the tilt much as the ball does, but has no brake.
#pragma once

#include "sim/thing.h"

#define MARBLE_RADIUS 0.3F

extern const ThingKind MARBLE;
