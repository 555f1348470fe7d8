// A dash through the Labyrinth, against the clock: from the origin to an exit some rooms away, with
// an arrow that knows the route. It is the first leg of the Daily.
#pragma once

#include "worlds/labyrinth/roaming.h"

extern const Rules DASH_RULES;

enum { DASH_OPTION_LENGTH }; // Its index in Setup.options.

// The `state` of a stage with those rules.
typedef struct {
    Roaming roaming;
    TileMap course; // The maze with its exit, and without its gates.
    DoorMap rooms;
    Tile exit;
} Dash;
