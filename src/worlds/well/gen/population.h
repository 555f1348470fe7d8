// Which foes begin where in a shaft of the Well.
#pragma once

#include "sim/thing.h"
#include "worlds/well/gen/shaft.h"

enum { FOES_PER_SHAFT = WELL_SHAFT_ROWS / 2 }; // At most.

// Writes a shaft's foes from the top down, and returns how many. `level` rises from 0.
int well_populate(ThingDef foes[FOES_PER_SHAFT], const Grid *grid, uint64_t seed, int shaft,
                  int level);
