// The rules of the Vault: one lap against the clock. Spikes add time and gold takes it off.
#pragma once

#include "sim/stage.h"
#include "worlds/vault/gen/tiles.h"

extern const Rules VAULT_RULES;

// The `state` of a stage with those rules. Its tally's `done` counts the borders crossed in order.
typedef struct {
    VaultPlan plan;
    Grid grid;
    int room; // The ball's, from 0 at the top left.
} Vault;

// The middle of the line that the lap crosses to enter `room`.
Place vault_border(int room);

// The middle of the area just past that line.
Tile vault_threshold(int room);
