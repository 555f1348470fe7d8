// A plate in the floor sends its signal when anything rolls onto it. Its `extent` is how far it is
// pressed, and its `ticks` are those left until it springs up.
#pragma once

#include "sim/thing.h"

typedef enum { PLATE_LATCH, PLATE_HELD, PLATE_TIMED } PlateMode;
enum { PLATE_MODE, PLATE_SECONDS }; // Its options.

extern const ThingKind PLATE;

static inline PlateMode plate_mode(const Thing *plate) {
    return (PlateMode)plate->def.options[PLATE_MODE];
}

// For how long one that does not latch stays down after the weight has left it.
int plate_ticks(const Thing *plate);
