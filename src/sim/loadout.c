#include "sim/loadout.h"

#include "base/numbers.h"

enum { HEARTS_LOST_TO_FRAILTY = 2 };

const uint8_t PAIR_CHARMS[PAIR_COUNT][2] = {
    [PAIR_CATAPULT] = {CHARM_SLING, CHARM_HOP},      [PAIR_PILEDRIVER] = {CHARM_HOP, CHARM_BELL},
    [PAIR_PINBALL] = {CHARM_REBOUND, CHARM_JACKPOT}, [PAIR_TITHE] = {CHARM_BELL, CHARM_MAGNET},
    [PAIR_RIPOSTE] = {CHARM_PARRY, CHARM_SHIELD},    [PAIR_SKIPSTONE] = {CHARM_SKIM, CHARM_RIM},
    [PAIR_JUGGERNAUT] = {CHARM_RAM, CHARM_FLYWHEEL},
};

// Above the first.
static const uint8_t MORE_LEVELS[CHARM_COUNT] = {
    [CHARM_HEART] = 2, [CHARM_BRAKE] = 1, [CHARM_MAGNET] = 1, [CHARM_SHIELD] = 1,
    [CHARM_SHOTS] = 2, [CHARM_GREED] = 1, [CHARM_LAMP] = 1,
};

int charm_highest_level(Charm charm) {
    return 1 + MORE_LEVELS[charm];
}

int loadout_charms(const Loadout *loadout) {
    int worn = 0;
    for (Charm charm = 0; charm < CHARM_COUNT; charm++) worn += loadout->level[charm] > 0;
    return worn;
}

int loadout_hearts(const Loadout *loadout) {
    if (loadout->ball == BALL_GLASS) return 1;
    int lost = loadout_has_handicap(loadout, HANDICAP_FRAIL) ? HEARTS_LOST_TO_FRAILTY : 0;
    return int_max(STARTING_HEARTS + loadout->level[CHARM_HEART] - lost, 1);
}
