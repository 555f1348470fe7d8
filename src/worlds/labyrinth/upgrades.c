#include "worlds/labyrinth/upgrades.h"

#include "base/random.h"

// In gold: the second upgrade's price, and what each one after it adds. The first is free.
enum { SECOND_PRICE = 200, PRICE_STEP = 60 };

static const Perks HIGHEST = {{
    [PERK_HEART] = 3,
    [PERK_BRAKE] = 2,
    [PERK_MAGNET] = 2,
    [PERK_SHIELD] = 2,
    [PERK_SHOTS] = 3,
    [PERK_RAM] = 1,
    [PERK_PURSE] = 1,
    [PERK_GREED] = 2,
    [PERK_JACKPOT] = 1,
    [PERK_MEND] = 1,
    [PERK_LAMP] = 2,
    [PERK_SLING] = 1,
}};

// The first offer is of things that a new player already knows how to want.
static const Offer FIRST_OFFER = {OFFER_CHOICES, {PERK_HEART, PERK_MAGNET, PERK_SHIELD}, 0, true};

void upgrades_limit(Perks *perks) {
    for (Perk perk = 0; perk < PERK_COUNT; perk++)
        perks->level[perk] = (uint8_t)int_min(perks->level[perk], HIGHEST.level[perk]);
}

int upgrades_owned(const Progress *progress) {
    int levels = 0;
    for (Perk perk = 0; perk < PERK_COUNT; perk++) levels += progress->perks.level[perk];
    return levels;
}

Offer upgrades_offer(const Progress *progress) {
    if (progress->offers == 0) return (Offer){0};
    Perk left[PERK_COUNT];
    int left_count = 0;
    for (Perk perk = 0; perk < PERK_COUNT; perk++)
        if (progress->perks.level[perk] < HIGHEST.level[perk]) left[left_count++] = perk;
    int owned = upgrades_owned(progress);
    if (owned == 0) return FIRST_OFFER;

    Offer offer = {.price = SECOND_PRICE + (owned - 1) * PRICE_STEP};
    offer.affordable = progress->banked >= offer.price;
    Random random = random_stream(progress->seed, owned, 0, "offer");
    while (offer.count < OFFER_CHOICES && left_count > 0) {
        int drawn = random_below(&random, left_count);
        offer.perks[offer.count++] = left[drawn];
        left[drawn] = left[--left_count];
    }
    return offer;
}

void upgrades_take(Stage *stage, Progress *progress, int choice) {
    Offer offer = upgrades_offer(progress);
    if (choice < 0 || choice >= offer.count || !offer.affordable) return;

    Perk perk = offer.perks[choice];
    progress->banked -= offer.price;
    progress->offers--;
    progress->perks.level[perk]++;
    stage->setup.perks = progress->perks;
    stage->tally.hearts_max += perk == PERK_HEART;
    stage->tally.hearts += perk == PERK_HEART;
    stage->tally.shields += perk == PERK_SHIELD;
    stage_announce(stage, EVENT_UPGRADE, perk);
}
