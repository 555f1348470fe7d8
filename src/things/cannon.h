// A cannon fires along its facing on each beat, after a warning, unless a crate stops its mouth.
// Its `extent` is how near it is to firing, and its `ticks` are those left of its recoil.
#pragma once

#include "things/machine.h"

enum { CANNON_SPEED = BEAT_OPTION_COUNT, CANNON_HOT, CANNON_COLD }; // Its options.
enum { CANNON_RECOIL_TICKS = 14 };

extern const ThingKind CANNON;
