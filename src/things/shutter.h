// A shutter bars the way until its signal is on, and then sinks into the floor. It never rises
// under anything, so whatever lies on it props it open. Its `extent` is how far it has sunk.
#pragma once

#include "sim/thing.h"

#define SHUTTER_HALF_THICKNESS 0.2F
#define SHUTTER_PASSABLE_EXTENT 0.5F

// The `state` of one. It runs from the far edge of its own tile to that of its other end's.
typedef struct {
    Vec2 along; // A unit vector.
    float half_length;
} Shutter;

extern const ThingKind SHUTTER;
