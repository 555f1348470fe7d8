// What the player owns, wears and could buy in the Labyrinth, and the feats done, for the menus.
#pragma once

#include "worlds/labyrinth/feats.h"
#include "worlds/labyrinth/outfit.h"
#include "worlds/labyrinth/shop.h"

typedef struct {
    int32_t owned, worn, highest; // Levels.
} CharmState;

typedef struct {
    int32_t first, second; // Charms.
    int32_t active;
} PairState;

typedef struct {
    CharmState charms[CHARM_COUNT];
    PairState pairs[PAIR_COUNT];
    int32_t slots, slots_used;
    // By OutfitPart: a bit for each that may be chosen, and for each that is.
    int32_t choices[OUTFIT_PART_COUNT], chosen[OUTFIT_PART_COUNT];
    int32_t ball_rings[BALL_KIND_COUNT]; // The ring whose guardian gives it up, or 0.

    // 0 for what is not to be had.
    int32_t offer_price, slot_price, lantern_price;
    int32_t polish_prices[POLISH_COUNT], trail_prices[TRAIL_COUNT];
    int32_t can_plant;

    int32_t feats[FEAT_COUNT];
} Wardrobe;

Wardrobe wardrobe_of(Stage *labyrinth);
