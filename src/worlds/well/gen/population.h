// Which foes begin where in a shaft of the Well.
#pragma once

#include "worlds/well/gen/side_rooms.h"

enum { FOES_PER_SHAFT = WELL_SHAFT_ROWS }; // At most.

// A foe as it waits to come into play. It is smaller than a ThingDef, as a Well keeps many.
typedef struct {
    const ThingKind *kind;
    int8_t x, row; // Of its grid.
    uint8_t facing;
    int16_t pace; // A percentage of its kind's usual one.
} Spawn;

// Writes a shaft's foes from the top down, and returns how many.
int well_populate(Spawn spawns[FOES_PER_SHAFT], const Grid *grid, const SideRoom *rooms,
                  const ShaftPlan *plan);

// As it is to be put into the pool, for the shaft of that number.
ThingDef spawn_define(const Spawn *spawn, int shaft);
