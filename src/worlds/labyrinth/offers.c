#include "worlds/labyrinth/offers.h"

#include "base/random.h"
#include "worlds/labyrinth/outfit.h"

// In gold: the second charm's price, and what each one after it adds. The first is free.
enum { SECOND_PRICE = 200, PRICE_STEP = 60 };

// The first offer is of things that a new player already knows how to want.
static const Offer FIRST_OFFER = {OFFER_CHOICES, {CHARM_HEART, CHARM_MAGNET, CHARM_HOP}, 0, true};

int offers_taken(const Progress *progress) {
    int levels = 0;
    for (Charm charm = 0; charm < CHARM_COUNT; charm++) levels += progress->owned.level[charm];
    return levels;
}

int offers_left(const Progress *progress) {
    int levels = -offers_taken(progress);
    for (Charm charm = 0; charm < CHARM_COUNT; charm++) levels += charm_highest_level(charm);
    return levels;
}

static bool completes_a_pair(const Belongings *owned, Charm charm) {
    for (Pair pair = 0; pair < PAIR_COUNT; pair++)
        for (int i = 0; i < 2; i++)
            if (PAIR_CHARMS[pair][i] == charm && owned->level[PAIR_CHARMS[pair][1 - i]])
                return !owned->level[charm];
    return false;
}

Offer offers_next(const Progress *progress) {
    if (progress->offers == 0) return (Offer){0};
    int taken = offers_taken(progress);
    if (taken == 0) return FIRST_OFFER;

    Offer offer = {.price = SECOND_PRICE + (taken - 1) * PRICE_STEP};
    offer.affordable = progress->banked >= offer.price;
    Random random = random_stream(progress->seed, taken, 0, "offer");
    Charm left[CHARM_COUNT];
    int left_count = 0;
    int partner = -1;
    int partners = 0;
    for (Charm charm = 0; charm < CHARM_COUNT; charm++) {
        if (progress->owned.level[charm] >= charm_highest_level(charm)) continue;
        if (completes_a_pair(&progress->owned, charm) && random_prefers(&random, 1, &partners))
            partner = left_count;
        left[left_count++] = charm;
    }
    // One choice goes with a charm that the player has, so that builds come together.
    while (offer.count < OFFER_CHOICES && left_count > 0) {
        int drawn = offer.count == 0 && partner >= 0 ? partner : random_below(&random, left_count);
        offer.charms[offer.count++] = left[drawn];
        left[drawn] = left[--left_count];
    }
    return offer;
}

void offers_take(Stage *stage, Progress *progress, int choice) {
    Offer offer = offers_next(progress);
    if (choice < 0 || choice >= offer.count || !offer.affordable) return;

    Charm charm = offer.charms[choice];
    progress->banked -= offer.price;
    progress->offers--;
    progress->owned.level[charm]++;
    outfit_wear(stage, progress, charm, true);
    stage_announce(stage, EVENT_UPGRADE, charm);
}
