#include "worlds/well/gear.h"

enum { MOST_HEARTS = 8, MOST_SHIELDS = 2, MOST_OF_A_FITTING = 2, MAINSPRING_SHOTS = 2 };

int gear_price(Gear gear) {
    static const uint8_t PRICES[GEAR_COUNT] = {
        [GEAR_HEART] = 25,     [GEAR_CASING] = 60, [GEAR_SHIELD] = 45,   [GEAR_MAINSPRING] = 25,
        [GEAR_LODESTONE] = 20, [GEAR_DYNAMO] = 30, [GEAR_HOBNAILS] = 40, [GEAR_POWDER] = 20};
    return PRICES[gear];
}

bool gear_is_of_use(const Stage *stage, const Build *build, Gear gear) {
    const Tally *tally = &stage->tally;
    switch (gear) {
    case GEAR_NONE:
        return false;
    case GEAR_HEART:
        return tally->hearts < tally->hearts_max;
    case GEAR_CASING:
        return tally->hearts_max < MOST_HEARTS;
    case GEAR_SHIELD:
        return tally->shields < MOST_SHIELDS;
    case GEAR_MAINSPRING:
        return tally->shots_max < MOST_SHOTS;
    case GEAR_LODESTONE:
        return stage->setup.loadout.level[CHARM_MAGNET] == 0;
    default:
        return gear_is_gun(gear) ? gear != build->gun : build->fitted[gear] < MOST_OF_A_FITTING;
    }
}

void gear_fit(Stage *stage, Build *build, Gear gear) {
    Tally *tally = &stage->tally;
    if (!gear_is_of_use(stage, build, gear)) return;
    switch (gear) {
    case GEAR_CASING:
        tally->hearts_max++;
        __attribute__((fallthrough));
    case GEAR_HEART:
        stage_heal(stage, 1);
        break;
    case GEAR_SHIELD:
        tally->shields++;
        break;
    case GEAR_MAINSPRING:
        tally->shots = tally->shots_max = int_min(tally->shots_max + MAINSPRING_SHOTS, MOST_SHOTS);
        break;
    case GEAR_LODESTONE:
        stage->setup.loadout.level[CHARM_MAGNET] = 1;
        break;
    default:
        if (gear_is_gun(gear))
            build->gun = gear;
        else
            build->fitted[gear]++;
    }
}
