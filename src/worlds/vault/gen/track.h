// Makes a racetrack of a Vault's bare tiles: lays a piece on each area of the lap and on each short
// cut, and rounds every corner.
#pragma once

#include "worlds/vault/gen/tiles.h"

enum { TRACK_EDITION = 2 };

typedef struct {
    uint64_t seed;
    int difficulty; // From 1 to 3.
    int ring;       // The last whose part of the kit it may use, or 0 for all of it.
} TrackDef;

// Also marks the plan's sharp bends.
void vault_lay_track(Grid *grid, VaultPlan *plan, const TrackDef *def);
