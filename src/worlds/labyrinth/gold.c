#include "worlds/labyrinth/gold.h"

#include "worlds/labyrinth/hunt.h"

enum {
    HIGHEST_WORTH = 99,
    MOST_GOLD = 999999999,
    COINS_PER_CHEST = 10,
    COINS_PER_MEND = 12,
    PAYING_BUMPS_PER_ROOM = 4,
    PAYING_HOLES_PER_ROOM = 3,
    COINS_PER_HOLE = 3,
    GLASS_FACTOR = 3,
    HANDICAPS_TO_DOUBLE = 2,
};

#define PINBALL_IMPACT 7.0F  // Tiles a second.
#define RECOVERY_REACH 0.95F // Tiles.

static int32_t add_gold(int32_t a, int32_t b) {
    return a > MOST_GOLD - b ? MOST_GOLD : a + b;
}

int32_t gold_worth(const Progress *progress) {
    const Loadout *loadout = &progress->loadout;
    int rooms = int_min(progress->streak, HIGHEST_WORTH);
    int32_t worth = int_min(1 + rooms * (1 + loadout->level[CHARM_GREED]), HIGHEST_WORTH);
    if (loadout->ball == BALL_GLASS) worth *= GLASS_FACTOR;
    if (loadout->level[CHARM_BRINK] && progress->hearts == 1) worth *= 2;
    if (loadout->level[CHARM_BAIT] && hunt_rooms_left(progress) == 0) worth *= 2;
    return worth + worth * __builtin_popcount(loadout->handicaps) / HANDICAPS_TO_DOUBLE;
}

void gold_carry(Progress *progress, int32_t gold) {
    progress->carried = add_gold(progress->carried, gold);
}

static void bank_part(Progress *progress, int32_t gold) {
    progress->carried -= gold;
    progress->banked = add_gold(progress->banked, gold);
    progress->lifetime_banked = add_gold(progress->lifetime_banked, gold);
}

int32_t gold_bank(Progress *progress) {
    int32_t gold = progress->carried;
    bank_part(progress, gold);
    if (gold > 0) progress->streak = 0;
    return gold;
}

static void pay_coins(Stage *stage, Progress *progress, Place at, int coins) {
    int32_t worth = coins * gold_worth(progress);
    gold_carry(progress, worth);
    events_add(&stage->events, (Event){EVENT_GOLD, at, .amount = (float)worth});
}

void gold_earn(Stage *stage, Progress *progress, Earnings *earnings, Tile tile, TileKind item) {
    pay_coins(stage, progress, place_centre(tile), item == TILE_CHEST ? COINS_PER_CHEST : 1);
    if (item == TILE_CHEST) stage_cue(stage, place_centre(tile), TILE_KINDS[item].name, CUE_ON, 0);

    Tally *tally = &stage->tally;
    if (!stage->setup.loadout.level[CHARM_MEND] || tally->hearts == tally->hearts_max) return;
    if (++earnings->mending_coins < COINS_PER_MEND) return;
    earnings->mending_coins = 0;
    stage_heal(stage, 1);
}

void gold_touch(Stage *stage, Progress *progress, Earnings *earnings, TouchKind kind,
                float impact) {
    const Loadout *loadout = &stage->setup.loadout;
    earnings->untouched = false;
    bool pays = kind == TOUCH_BUMPER ? loadout->level[CHARM_JACKPOT]
                                     : kind == TOUCH_WALL && impact >= PINBALL_IMPACT &&
                                           loadout_has_pair(loadout, PAIR_PINBALL);
    if (!pays || earnings->paying_bumps == 0) return;
    earnings->paying_bumps--;
    pay_coins(stage, progress, stage->ball.mover.place, 1);
}

void gold_reward_deeds(Stage *stage, Progress *progress, Earnings *earnings) {
    const Loadout *loadout = &stage->setup.loadout;
    int paid = (loadout->level[CHARM_RIM] ? DEED_RATTLE : 0) |
               (loadout_has_pair(loadout, PAIR_SKIPSTONE) ? DEED_SKIM : 0);
    if (!(stage->ball.deeds & paid) || earnings->paying_holes == 0) return;
    earnings->paying_holes--;
    pay_coins(stage, progress, stage->ball.mover.place, COINS_PER_HOLE);
}

void gold_enter_new_room(Progress *progress, Earnings *earnings) {
    progress->streak += 1 + (earnings->untouched && progress->loadout.level[CHARM_CLEAN]);
    earnings->paying_bumps = PAYING_BUMPS_PER_ROOM;
    earnings->paying_holes = PAYING_HOLES_PER_ROOM;
    earnings->untouched = true;
}

void gold_drop(Stage *stage, Progress *progress, Tile at) {
    if (stage->setup.loadout.level[CHARM_PURSE]) bank_part(progress, progress->carried / 2);
    if (progress->dropped > 0) stage_announce(stage, EVENT_HEAP, progress->dropped);
    progress->dropped = add_gold(progress->dropped, progress->carried);
    progress->dropped_at = at;
    progress->carried = progress->streak = 0;
}

bool gold_recover(Stage *stage, Progress *progress) {
    Place heap = place_centre(progress->dropped_at);
    if (progress->dropped == 0 ||
        vec2_length(place_between(stage->ball.mover.place, heap)) > RECOVERY_REACH)
        return false;
    stage_announce_at(stage, EVENT_RECOVER, progress->dropped_at, progress->dropped);
    gold_carry(progress, progress->dropped);
    progress->dropped = 0;
    return true;
}
