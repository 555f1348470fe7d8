// Cuts a Vault's plan into tiles and furnishes it. From the middle of each area a lane two tiles
// wide runs to each open side and is left clear, which keeps the lap and the gold within reach.
#pragma once

#include "map/grid.h"
#include "worlds/vault/gen/plan.h"

enum { AREA_TILES = 8, VAULT_TILES = VAULT_AREAS * AREA_TILES };

// Initialises `grid`, which the caller frees.
void vault_cut_tiles(Grid *grid, const VaultPlan *plan, uint64_t seed);
void vault_set_spikes(Grid *grid, const VaultPlan *plan, uint64_t seed, int difficulty);
void vault_lay_gold(Grid *grid, const VaultPlan *plan, uint64_t seed);
