#include "worlds/labyrinth/outfit.h"

static_assert(CHARM_COUNT <= 31, "a choice is a bit");

BallKind outfit_prize(int ring) {
    return ring < BALL_KIND_COUNT ? (BallKind)ring : BALL_BRASS;
}

uint32_t outfit_choices(const Progress *progress, OutfitPart part) {
    uint32_t choices = 0;
    switch (part) {
    case OUTFIT_CHARM:
        for (Charm charm = 0; charm < CHARM_COUNT; charm++)
            choices |= (uint32_t)(progress->owned.level[charm] > 0) << charm;
        return choices;
    case OUTFIT_BALL:
        for (int ring = 1; ring <= SEAL_COUNT; ring++)
            if (progress->beaten & ring_bit(ring)) choices |= 1U << outfit_prize(ring);
        return choices | 1U << BALL_BRASS;
    case OUTFIT_POLISH:
        return (uint32_t)progress->owned.polishes | 1U << POLISH_PLAIN;
    case OUTFIT_TRAIL:
        return (uint32_t)progress->owned.trails | 1U << TRAIL_PLAIN;
    case OUTFIT_HANDICAP:
        return progress->ended ? (1U << HANDICAP_COUNT) - 1 : 0;
    default:
        return 0;
    }
}

void outfit_wear(Stage *stage, Progress *progress, Charm charm, bool worn) {
    Loadout loadout = progress->loadout;
    loadout.level[charm] = worn ? progress->owned.level[charm] : 0;
    if (loadout_charms(&loadout) > outfit_slots(progress)) return;
    progress->loadout = loadout;
    stage_refit(stage, &loadout);
}

void outfit_choose(Stage *stage, Progress *progress, OutfitPart part, int choice) {
    Loadout *loadout = &progress->loadout;
    if (choice < 0 || choice >= CHARM_COUNT || !(outfit_choices(progress, part) >> choice & 1))
        return;
    if (part == OUTFIT_CHARM) outfit_wear(stage, progress, (Charm)choice, !loadout->level[choice]);
    if (part == OUTFIT_BALL) loadout->ball = (uint8_t)choice;
    if (part == OUTFIT_POLISH) loadout->polish = (uint8_t)choice;
    if (part == OUTFIT_TRAIL) loadout->trail = (uint8_t)choice;
    if (part == OUTFIT_HANDICAP) loadout->handicaps ^= (uint8_t)(1 << choice);
    stage_refit(stage, loadout);
}

void outfit_limit(Progress *progress) {
    Loadout *loadout = &progress->loadout;
    int slots = outfit_slots(progress);
    for (Charm charm = 0; charm < CHARM_COUNT; charm++) {
        uint8_t *owned = &progress->owned.level[charm];
        *owned = (uint8_t)int_min(*owned, charm_highest_level(charm));
        loadout->level[charm] = loadout->level[charm] && *owned && slots-- > 0 ? *owned : 0;
    }
}
