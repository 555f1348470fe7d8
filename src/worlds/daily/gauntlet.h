// The Daily's last leg: a level like a Trial, which climbs through one drawn stretch from each
// of the first four rings, with a checkpoint before each.
#pragma once

#include "base/bytes.h"

enum { GAUNTLET_SIZE = 1024 };

// Writes its JSON into `json`, and returns that.
Bytes gauntlet_write(char json[GAUNTLET_SIZE], uint64_t seed);
