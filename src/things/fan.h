// A fan blows along its facing, one tile wide, until a wall or a crate stands in the way. With a
// beat it blows in gusts. It cannot shift an anchored ball.
#pragma once

#include "things/machine.h"

enum { FAN_REACH = BEAT_OPTION_COUNT, FAN_STRENGTH }; // Its options.
enum { FAN_LONGEST_REACH = 24 };

// The `state` of one.
typedef struct {
    float draught; // Tiles from its middle to where the draught ends.
} Fan;

extern const ThingKind FAN;
