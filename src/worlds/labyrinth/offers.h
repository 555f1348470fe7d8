// The choice of charms that a gate, a guardian or a Trial earns. An offer follows from the seed and
// the charms already owned, so it is the same however long it waits.
#pragma once

#include "sim/stage.h"
#include "worlds/labyrinth/progress.h"

enum { OFFER_CHOICES = 3 };

typedef struct {
    int count; // 0 if no offer is waiting. Fewer than three when few charms are left.
    Charm charms[OFFER_CHOICES];
    int32_t price; // In banked gold.
    bool affordable;
} Offer;

// The sum of the levels that are owned, and of those that are still to be had.
int offers_taken(const Progress *progress);
int offers_left(const Progress *progress);

Offer offers_next(const Progress *progress);

// Buys one choice of the offer, and wears it if there is a slot. Does nothing if it cannot be had.
void offers_take(Stage *stage, Progress *progress, int choice);
