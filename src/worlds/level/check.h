// Refuses a level that plainly cannot be won. It gives each thing the benefit of the doubt, so one
// that passes may still be too hard for anyone: only a run shows that it is not.
#pragma once

#include "base/error.h"
#include "sim/stage.h"

// `stage` has LEVEL_RULES and has not been played. `where` is the tile at fault, or else the start.
bool level_check(const Stage *stage, Tile *where, Error *error);
