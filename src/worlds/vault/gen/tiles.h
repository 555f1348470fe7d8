// Cuts a Vault's plan into tiles and furnishes it. Its spikes keep off a lane two tiles wide
// from the middle of each area to each open side, so the lap and the gold stay within reach.
#pragma once

#include "map/grid.h"
#include "map/place.h"
#include "worlds/vault/gen/plan.h"

enum { AREA_TILES = 8, VAULT_TILES = VAULT_AREAS * AREA_TILES };

// The point where an area's four middle tiles meet.
static inline Place area_middle(Tile area) {
    return (Place){{area.x * AREA_TILES + AREA_TILES / 2, area.y * AREA_TILES + AREA_TILES / 2}};
}

static inline Tile area_of(Tile tile) {
    return (Tile){tile.x / AREA_TILES, tile.y / AREA_TILES};
}

// Initialises `grid`, which the caller frees. A `blunt` corner has one tile knocked off it.
void vault_cut_tiles(Grid *grid, const VaultPlan *plan, uint64_t seed, bool blunt);
void vault_set_spikes(Grid *grid, const VaultPlan *plan, uint64_t seed, int difficulty);
void vault_lay_gold(Grid *grid, const VaultPlan *plan, uint64_t seed);
