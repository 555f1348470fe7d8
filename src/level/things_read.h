// Reads a blueprint's things by what each ThingKind says of itself, so it names none of them.
#pragma once

#include "level/blueprint.h"

extern const char *const FACING_NAMES[SIDE_COUNT];

// The blueprint has its tiles already. `list` may be NULL.
bool things_read(Blueprint *blueprint, const Json *json, const cJSON *list);

// [column, row], where whole numbers mean the middle of a tile. Fails if `value` is NULL.
bool place_read(Place *place, const Grid *grid, const Json *json, const cJSON *value);
