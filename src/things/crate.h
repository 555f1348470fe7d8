// A crate slides only under a firm tilt, and rides over holes. It stops beams and draughts, and
// fills the pit that it falls into.
#pragma once

#include "sim/thing.h"

#define CRATE_HALF_WIDTH 0.44F

extern const ThingKind CRATE;
