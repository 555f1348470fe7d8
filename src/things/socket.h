// A socket draws in a marble that comes near, keeps it for good, and sends its signal. The marble
// then lies flush with the floor. Its `extent` is how far the marble has settled.
#pragma once

#include "sim/thing.h"

// The `state` of one.
typedef struct {
    Vec2 caught_at; // From its middle.
} Socket;

extern const ThingKind SOCKET;
