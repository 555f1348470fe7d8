// A magnet pulls or pushes all that is loose within its reach, through walls too. It is never
// stronger than a full tilt, so nothing stays stuck to it. With a beat it pulses.
#pragma once

#include "things/machine.h"

enum { MAGNET_MODE = BEAT_OPTION_COUNT, MAGNET_REACH, MAGNET_STRENGTH }; // Its options.
enum { MAGNET_PULL, MAGNET_PUSH };
enum { MAGNET_LONGEST_REACH = 8 };

extern const ThingKind MAGNET;
