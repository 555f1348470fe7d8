#include "worlds/daily/twist.h"

const Loadout TWIST_LOADOUTS[TWIST_COUNT] = {
    [TWIST_CORK] = {.ball = BALL_CORK},
    [TWIST_LEAD] = {.ball = BALL_LEAD},
    [TWIST_PINBALL] = {.level[CHARM_REBOUND] = 1},
    [TWIST_SLICK] = {.handicaps = 1 << HANDICAP_SLICK},
    [TWIST_SLING] = {.level[CHARM_SLING] = 1},
    [TWIST_STEEP] = {.level[CHARM_SKIM] = 1, .handicaps = 1 << HANDICAP_STEEP},
    [TWIST_GLASS] = {.ball = BALL_GLASS},
};
