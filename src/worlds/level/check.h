// Refuses a level that plainly cannot be won. It gives each thing the benefit of the doubt, so one
// that passes may still be too hard for anyone: only a run shows that it is not.
#pragma once

#include "level/level.h"

// The compact JSON of a file that reads as a level and passes, for the caller to free. Otherwise it
// is empty; and if the level could be read, `where` is the tile at fault, or else the start.
Bytes level_admit(Bytes file, Tile *where, Error *error);
