// Gold, hearts, lanterns, death and travel in the Labyrinth.

#include "check.h"
#include "stroll.h"
#include "tray.h"
#include "worlds/labyrinth/gen/landmarks.h"
#include "worlds/labyrinth/lanterns.h"

static Progress progress;
static Stage *stage;

static Tile safe_tile(int x, int y) {
    return maze_room(&((Labyrinth *)stage->state)->roaming.maze, (RoomAt){x, y})->safe;
}

static void reopen(void) {
    stage_destroy(stage);
    stage = stroll_open(&progress);
}

static void take_coin(void) {
    stroll_to(stage, stroll_find(stage, TILE_GOLD));
}

static void die(void) {
    while (!((Labyrinth *)stage->state)->dead) stroll_wound(stage);
}

static void a_coin_is_taken_once_and_for_good(void) {
    Tile coin = stroll_find(stage, TILE_GOLD);
    stroll_to(stage, coin);
    CHECK_EQUAL(stroll_event(stage, EVENT_GOLD), 1);
    reopen();
    stroll_to(stage, coin);
    CHECK_EQUAL(stage->tally.gold, 1);
    CHECK_EQUAL(map_kind(stage->space.map, coin), TILE_FLOOR);
}

static void each_new_room_raises_the_worth_until_it_is_banked(void) {
    stroll_to(stage, safe_tile(1, 0));
    stroll_to(stage, safe_tile(2, 0));
    stroll_to(stage, safe_tile(1, 0));
    CHECK_EQUAL(gold_worth(&progress), 3);
    CHECK_EQUAL(progress.rooms_seen, 3);
    CHECK_EQUAL(progress.farthest, 2);
    take_coin();
    CHECK_EQUAL(stroll_event(stage, EVENT_GOLD), 3);
    int32_t carried = progress.carried;
    stroll_to(stage, safe_tile(0, 0));
    CHECK_EQUAL(stroll_event(stage, EVENT_BANK), carried);
    CHECK(progress.carried == 0 && progress.banked == carried);
    CHECK_EQUAL(progress.lifetime_banked, carried);
    CHECK_EQUAL(gold_worth(&progress), 1);
}

static void a_lantern_heals_and_is_where_a_death_returns(void) {
    Tile lantern = stroll_find(stage, TILE_LANTERN);
    take_coin();
    stroll_wound(stage);
    stroll_to(stage, lantern);
    CHECK_EQUAL(stroll_event(stage, EVENT_HEAL), 1);
    CHECK_EQUAL(map_kind(stage->space.map, lantern), TILE_LANTERN_LIT);
    take_coin();
    die();
    CHECK_EQUAL(tray_hold(stage, (Input){0}, TICKS_PER_SECOND, EVENT_ARRIVE), 1);
    CHECK(tile_equal(stage->ball.mover.place.tile, lantern));
    CHECK_EQUAL(stage->tally.hearts, STARTING_HEARTS);
}

static void dropped_gold_waits_and_follows_the_next_death(void) {
    take_coin();
    Tile fell = stage->ball.mover.place.tile;
    die();
    reopen();
    CHECK(tile_equal(stage->ball.mover.place.tile, safe_tile(0, 0)));
    CHECK(stage->tally.hearts == STARTING_HEARTS && progress.carried == 0);
    stroll_to(stage, fell);
    CHECK_EQUAL(stroll_event(stage, EVENT_RECOVER), 1);
    CHECK(progress.carried == 1 && progress.dropped == 0);

    die();
    tray_hold(stage, (Input){0}, TICKS_PER_SECOND, EVENT_ARRIVE);
    Tile fell_again = stage->ball.mover.place.tile;
    die();
    CHECK(events_have(&stage->events, EVENT_HEAP));
    CHECK(progress.dropped == 1 && tile_equal(progress.dropped_at, fell_again));
}

static void wounds_outlast_a_reload(void) {
    take_coin();
    stroll_wound(stage);
    reopen();
    CHECK_EQUAL(stage->tally.hearts, STARTING_HEARTS - 1);
}

static void what_is_saved_inside_a_wall_moves_to_the_floor(void) {
    progress.ball = place_centre(room_corner((RoomAt){3, 2}));
    progress.dropped_at = room_corner((RoomAt){2, 2});
    progress.dropped = 5;
    reopen();
    CHECK(tile_is_open(map_kind(stage->space.map, stage->ball.mover.place.tile)));
    CHECK(room_equal(room_of(stage->ball.mover.place.tile), (RoomAt){3, 2}));
    CHECK(tile_is_open(map_kind(stage->space.map, progress.dropped_at)));
}

static void a_save_that_play_could_not_have_made_is_set_right(void) {
    progress.lantern = chunk_gate(progress.seed, (ChunkAt){0, 0}).room;
    progress.hearts = 0;
    progress.shields = 9;
    reopen();
    CHECK(room_equal(progress.lantern, (RoomAt){0, 0}));
    CHECK(stage->tally.hearts == 1 && stage->tally.shields == 0);
    progress.hearts = 99;
    reopen();
    CHECK_EQUAL(stage->tally.hearts, STARTING_HEARTS);
}

static bool travels_to(RoomAt room) {
    stroll_command(stage, (Command){COMMAND_TRAVEL, room.x, room.y});
    return room_equal(room_of(stage->ball.mover.place.tile), room);
}

static void travel_is_only_from_a_lantern_to_a_lit_one(void) {
    Tile lantern = stroll_find(stage, TILE_LANTERN);
    CHECK(!travels_to(room_of(lantern)));
    CHECK(!travels_to((RoomAt){INT32_MAX, INT32_MIN}));
    stroll_to(stage, lantern);
    CHECK(travels_to((RoomAt){0, 0}));
    stroll_to(stage, safe_tile(1, 0));
    CHECK(!travels_to(room_of(lantern)));
}

static void rings_are_announced(void) {
    stroll_to(stage, safe_tile(CHUNK_ROOMS - 1, 0));
    CHECK_EQUAL(stroll_event(stage, EVENT_RING), -1);
    stroll_to(stage, safe_tile(CHUNK_ROOMS, 0));
    CHECK_EQUAL(stroll_event(stage, EVENT_RING), 2);
}

static void grant(Charm charm) {
    progress.owned.level[charm] = ++progress.loadout.level[charm];
    reopen();
    stroll_to(stage, safe_tile(0, 0));
}

static void a_shield_takes_one_blow_between_lanterns(void) {
    grant(CHARM_SHIELD);
    take_coin();
    stroll_wound(stage);
    CHECK_EQUAL(stage->tally.hearts, STARTING_HEARTS);
    stroll_wound(stage);
    CHECK_EQUAL(stage->tally.hearts, STARTING_HEARTS - 1);
    stroll_to(stage, safe_tile(0, 0));
    CHECK_EQUAL(stage->tally.shields, 1);
}

static void a_purse_saves_half(void) {
    grant(CHARM_PURSE);
    take_coin();
    progress.carried = 41;
    die();
    CHECK(progress.banked == 20 && progress.dropped == 21);
}

static void greed_doubles_the_climb(void) {
    grant(CHARM_GREED);
    stroll_to(stage, safe_tile(1, 0));
    CHECK_EQUAL(gold_worth(&progress), 3);
}

static void a_run_of_gold_mends_a_heart(void) {
    grant(CHARM_MEND);
    take_coin();
    stroll_wound(stage);
    int coins = 0;
    for (; stage->tally.hearts < STARTING_HEARTS; coins++) take_coin();
    CHECK_EQUAL(coins, 12);
}

static void a_jackpot_pays_a_few_bumps_for_each_new_room(void) {
    grant(CHARM_JACKPOT);
    stroll_to(stage, safe_tile(1, 0));
    int32_t before = progress.carried;
    for (int i = 0; i < 10; i++) stage->rules->touch(stage, &(Touch){TOUCH_BUMPER}, 5);
    CHECK_EQUAL(progress.carried - before, 4 * gold_worth(&progress));
}

int main(void) {
    void (*const tests[])(void) = {a_coin_is_taken_once_and_for_good,
                                   each_new_room_raises_the_worth_until_it_is_banked,
                                   a_lantern_heals_and_is_where_a_death_returns,
                                   dropped_gold_waits_and_follows_the_next_death,
                                   wounds_outlast_a_reload,
                                   what_is_saved_inside_a_wall_moves_to_the_floor,
                                   a_save_that_play_could_not_have_made_is_set_right,
                                   travel_is_only_from_a_lantern_to_a_lit_one,
                                   rings_are_announced,
                                   a_shield_takes_one_blow_between_lanterns,
                                   a_purse_saves_half,
                                   greed_doubles_the_climb,
                                   a_run_of_gold_mends_a_heart,
                                   a_jackpot_pays_a_few_bumps_for_each_new_room};
    for (int i = 0; i < COUNT_OF(tests); i++) {
        progress_init(&progress, "lanterns");
        stage = stroll_open(&progress);
        tests[i]();
        stage_destroy(stage);
        progress_free(&progress);
    }
}
