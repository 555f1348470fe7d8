// The choice of upgrades that each cleared gate earns. An offer follows from the seed and the
// perks already owned, so it is the same however long it waits.
#pragma once

#include "sim/stage.h"
#include "worlds/labyrinth/progress.h"

enum { OFFER_CHOICES = 3 };

typedef struct {
    int count; // 0 if no offer is waiting. Fewer than three when few upgrades are left.
    Perk perks[OFFER_CHOICES];
    int32_t price; // In banked gold.
    bool affordable;
} Offer;

// The sum of their levels.
int upgrades_owned(const Progress *progress);

Offer upgrades_offer(const Progress *progress);

// Buys one choice of the offer in a Labyrinth. Does nothing if that cannot be done.
void upgrades_take(Stage *stage, Progress *progress, int choice);

// Lowers any level that is higher than play could have made it.
void upgrades_limit(Perks *perks);
