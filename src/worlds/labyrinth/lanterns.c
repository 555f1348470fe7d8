#include "worlds/labyrinth/lanterns.h"

enum {
    HIGHEST_WORTH = 99,
    MOST_GOLD = 999999999,
    COINS_PER_MEND = 12,
};

#define RECOVERY_REACH 0.95F // Tiles.

static int32_t add_gold(int32_t a, int32_t b) {
    return a > MOST_GOLD - b ? MOST_GOLD : a + b;
}

int32_t gold_worth(const Progress *progress) {
    int rooms = int_min(progress->streak, HIGHEST_WORTH);
    return int_min(1 + rooms * (1 + progress->perks.level[PERK_GREED]), HIGHEST_WORTH);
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

static void pay_coin(Stage *stage, Place at) {
    Progress *progress = ((Labyrinth *)stage->state)->progress;
    int32_t worth = gold_worth(progress);
    gold_carry(progress, worth);
    events_add(&stage->events, (Event){EVENT_GOLD, at, .amount = (float)worth});
}

void lanterns_take_coin(Stage *stage, Tile tile) {
    Labyrinth *labyrinth = stage->state;
    maze_take_gold(&labyrinth->maze, tile);
    pay_coin(stage, place_centre(tile));

    Tally *tally = &stage->tally;
    if (!stage->setup.perks.level[PERK_MEND] || tally->hearts == tally->hearts_max) return;
    if (++labyrinth->mending_coins < COINS_PER_MEND) return;
    labyrinth->mending_coins = 0;
    stage_heal(stage, 1);
}

void lanterns_bump(Stage *stage) {
    Labyrinth *labyrinth = stage->state;
    if (!stage->setup.perks.level[PERK_JACKPOT] || labyrinth->paying_bumps == 0) return;
    labyrinth->paying_bumps--;
    pay_coin(stage, stage->ball.mover.place);
}

void lanterns_heal(Stage *stage) {
    stage_heal(stage, stage->tally.hearts_max);
    stage->tally.shields = stage->setup.perks.level[PERK_SHIELD];
}

void lanterns_rest(Stage *stage, Tile lantern) {
    Labyrinth *labyrinth = stage->state;
    Progress *progress = labyrinth->progress;
    progress->lantern = room_of(lantern);
    if (map_kind(stage->space.map, lantern) == TILE_LANTERN) {
        maze_light_lantern(&labyrinth->maze, progress->lantern);
        stage_announce_at(stage, EVENT_LANTERN, lantern, 0);
    }
    int32_t gold = gold_bank(progress);
    if (gold > 0) stage_announce_at(stage, EVENT_BANK, lantern, gold);
    lanterns_heal(stage);
}

Place lanterns_home(Labyrinth *labyrinth) {
    return place_centre(maze_room(&labyrinth->maze, labyrinth->progress->lantern)->safe);
}

bool lanterns_can_travel(const Stage *stage) {
    const Labyrinth *labyrinth = stage->state;
    return !stage->inner && stage->ball.held_ticks == 0 &&
           room_equal(labyrinth->room, labyrinth->progress->lantern);
}

void lanterns_travel(Stage *stage, RoomAt to) {
    Labyrinth *labyrinth = stage->state;
    const Chunk *chunk = maze_find_chunk(&labyrinth->maze, chunk_of(to));
    if (!lanterns_can_travel(stage) || !chunk || !(chunk->lit & room_bit(to))) return;
    labyrinth->progress->lantern = to;
    stage_put_ball(stage, lanterns_home(labyrinth));
}

static void die(Stage *stage) {
    Labyrinth *labyrinth = stage->state;
    Progress *progress = labyrinth->progress;
    if (stage->setup.perks.level[PERK_PURSE]) bank_part(progress, progress->carried / 2);
    if (progress->dropped > 0) stage_announce(stage, EVENT_HEAP, progress->dropped);
    progress->dropped = add_gold(progress->dropped, progress->carried);
    progress->dropped_at = maze_safe_tile(&labyrinth->maze, stage->ball.mover.place.tile);
    progress->carried = progress->streak = 0;
    labyrinth->dead = true;
    stage->ball.held_ticks = BALL_DEATH_TICKS;
    stage->outcome = OUTCOME_PLAYING;
}

static void recover(Stage *stage) {
    Progress *progress = ((Labyrinth *)stage->state)->progress;
    Place heap = place_centre(progress->dropped_at);
    if (vec2_length(place_between(stage->ball.mover.place, heap)) > RECOVERY_REACH) return;
    stage_announce_at(stage, EVENT_RECOVER, progress->dropped_at, progress->dropped);
    gold_carry(progress, progress->dropped);
    progress->dropped = 0;
}

void lanterns_settle(Stage *stage) {
    Labyrinth *labyrinth = stage->state;
    if (stage->outcome == OUTCOME_LOST) {
        die(stage);
    } else if (!labyrinth->dead) {
        if (labyrinth->progress->dropped > 0) recover(stage);
    } else if (stage->ball.held_ticks == 0) {
        labyrinth->dead = false;
        stage_put_ball(stage, lanterns_home(labyrinth));
        lanterns_heal(stage);
    }
}
