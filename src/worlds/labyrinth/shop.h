// What banked gold buys, besides the charms of an offer. New lanterns never run out.
#pragma once

#include "worlds/labyrinth/roaming.h"

// Replays store these numbers.
typedef enum {
    WARE_OFFER, // Another choice of charms.
    WARE_SLOT,
    WARE_POLISH,
    WARE_TRAIL,
    WARE_LANTERN, // In the room that the ball is in. All the rest are sold at a lantern.
    WARE_COUNT
} Ware;

// `item` says which polish or trail. 0 if it is not to be had.
int32_t shop_price(const Progress *progress, Ware ware, int item);

// Whether the ball's room is calm, and has no lantern or gate yet.
bool shop_can_plant(Stage *stage);

// Does nothing if it cannot be had here, or paid for.
void shop_buy(Stage *stage, Ware ware, int item);
