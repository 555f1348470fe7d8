// The rules of the Vault: one lap against the clock. Spikes and falls add time, and gold takes it
// off. Behind a gate the lap is lost once bronze is out of reach, and its medal pays.
#pragma once

#include "sim/stage.h"
#include "worlds/vault/gen/tiles.h"

extern const Rules VAULT_RULES;

// The `state` of a stage with those rules. Its tally's `done` counts the borders crossed in order.
typedef struct {
    VaultPlan plan;
    Grid grid;
    int room;     // The ball's, from 0 at the top left.
    Tile restart; // The area to which a fall brings it back.
} Vault;

static inline const Area *vault_area(const Vault *vault, Tile area) {
    return &vault->plan.areas[area.y][area.x];
}

// The middle of the line that the lap crosses to enter `room`.
Place vault_border(int room);

// The middle of the area just past that line.
Tile vault_threshold(int room);
