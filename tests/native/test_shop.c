// What gold buys and what it risks: the outfit, the shop, the hunter, and the charms that pay.
#include "check.h"
#include "stroll.h"
#include "things/foes/hunter.h"
#include "tray.h"
#include "worlds/labyrinth/offers.h"
#include "worlds/labyrinth/outfit.h"
#include "worlds/labyrinth/shop.h"

static Progress progress;
static Stage *stage;
static Labyrinth *labyrinth;

static void choose(OutfitPart part, int choice) {
    stroll_command(stage, (Command){COMMAND_OUTFIT, part, choice});
}

static void buy(Ware ware, int item) {
    stroll_command(stage, (Command){COMMAND_BUY, ware, item});
}

static void wear(Charm charm) {
    progress.owned.level[charm] = 1;
    outfit_wear(stage, &progress, charm, true);
}

// To a calm room with nothing in it.
static RoomAt wander_off(void) {
    for (RoomAt at = {2, 2};; at.x++) {
        const Room *room = maze_room(&labyrinth->roaming.maze, at);
        if (room->template->role != ROLE_CALM || room->landmark != TILE_FLOOR) continue;
        stroll_to(stage, room->safe);
        return at;
    }
}

static bool has_feat(Feat feat) {
    return progress.feats >> feat & 1;
}

static void charms_need_slots_and_are_changed_at_a_lantern(void) {
    for (int charm = 0; charm <= FIRST_SLOTS; charm++) wear(charm);
    CHECK_EQUAL(loadout_charms(&progress.loadout), FIRST_SLOTS);
    CHECK_EQUAL(stage->tally.hearts_max, STARTING_HEARTS + 1);
    choose(OUTFIT_CHARM, CHARM_HEART);
    choose(OUTFIT_CHARM, CHARM_SLING);
    choose(OUTFIT_CHARM, CHARM_SHIELD);
    CHECK(stage->tally.hearts_max == STARTING_HEARTS && stage->tally.shields == 1);
    CHECK(!progress.loadout.level[CHARM_SLING]);

    progress.banked = shop_price(&progress, WARE_SLOT, 0);
    buy(WARE_SLOT, 0);
    choose(OUTFIT_CHARM, CHARM_HEART);
    CHECK(progress.banked == 0 && loadout_charms(&stage->setup.loadout) == FIRST_SLOTS + 1);
    wander_off();
    choose(OUTFIT_CHARM, CHARM_HEART);
    CHECK(progress.loadout.level[CHARM_HEART]);
}

static void only_what_is_won_or_paid_for_can_be_chosen(void) {
    for (int part = -1; part <= OUTFIT_PART_COUNT; part++)
        for (int choice = -1; choice < 40; choice++) {
            choose((OutfitPart)part, choice);
            buy((Ware)part, choice);
        }
    const Loadout *loadout = &progress.loadout;
    CHECK(!loadout->ball && !loadout->polish && !loadout->trail && !loadout->handicaps);
    CHECK(progress.banked == 0 && progress.offers == 0 && loadout_charms(loadout) == 0);

    progress.beaten = ring_bit(3);
    progress.ended = true;
    progress.banked = 5000;
    int32_t worth = gold_worth(&progress);
    choose(OUTFIT_BALL, BALL_GLASS);
    choose(OUTFIT_HANDICAP, HANDICAP_SLICK);
    choose(OUTFIT_HANDICAP, HANDICAP_COLD);
    CHECK(stage->tally.hearts == 1 && gold_worth(&progress) == 3 * 2 * worth);
    buy(WARE_POLISH, POLISH_JADE);
    buy(WARE_TRAIL, TRAIL_STARS);
    buy(WARE_OFFER, 0);
    int32_t left = progress.banked;
    buy(WARE_POLISH, POLISH_JADE);
    CHECK(left < 5000 && progress.banked == left && progress.offers == 1);
    CHECK(stage->setup.loadout.polish == POLISH_JADE && loadout->trail == TRAIL_STARS);
}

static void a_planted_lantern_is_a_lantern(void) {
    progress.banked = 1000;
    buy(WARE_LANTERN, 0);
    CHECK_EQUAL(progress.banked, 1000);
    int32_t price = shop_price(&progress, WARE_LANTERN, 0);
    RoomAt at = wander_off();
    buy(WARE_LANTERN, 0);
    CHECK(progress.banked == 1000 - price && shop_price(&progress, WARE_LANTERN, 0) > price);
    progress.carried = 7;
    stroll_to(stage, maze_room(&labyrinth->roaming.maze, at)->safe);
    CHECK(progress.carried == 0 && room_equal(progress.lantern, at) && has_feat(FEAT_PLANT));

    stage_destroy(stage);
    stage = stroll_open(&progress);
    CHECK(room_equal(progress.lantern, at));
    stroll_command(stage, (Command){COMMAND_TRAVEL, 0, 0});
    stroll_command(stage, (Command){COMMAND_TRAVEL, at.x, at.y});
    CHECK(room_equal(room_of(progress.ball.tile), at) && has_feat(FEAT_TRAVEL));
}

static void press_on(void) {
    wander_off();
    progress.carried = 600;
    progress.streak += hunt_rooms_left(&progress) - 1;
    CHECK_EQUAL(tray_hold(stage, (Input){.button = true}, 5, EVENT_HUNT), 1);
    CHECK(!labyrinth->hunt.awake);
    progress.streak++;
    CHECK_EQUAL(tray_hold(stage, (Input){.button = true}, 5, EVENT_HUNT), 1);
    CHECK(labyrinth->hunt.awake && labyrinth->quest == QUEST_LANTERN);
}

static bool hunter_is_about(void) {
    for (const Thing *thing = NULL; (thing = things_next(stage, thing));)
        if (thing->kind == &HUNTER) return true;
    return false;
}

static void the_hunter_takes_half_from_one_who_waits(void) {
    press_on();
    CHECK_EQUAL(tray_hold(stage, (Input){.button = true}, 2 * TICKS_PER_SECOND, EVENT_ROBBED), 0);
    CHECK_EQUAL(tray_hold(stage, (Input){.button = true}, 6 * TICKS_PER_SECOND, EVENT_ROBBED), 1);
    CHECK(progress.carried < 400 && progress.carried >= 300 && progress.streak == 0);
    CHECK(!hunter_is_about() && labyrinth->quest == QUEST_GATE);
}

static void a_lantern_sends_the_hunter_away(void) {
    press_on();
    stroll_to(stage, labyrinth->roaming.aim.goal);
    tray_hold(stage, (Input){0}, TICKS_PER_SECOND, 0);
    CHECK(progress.banked >= 600 && !hunter_is_about());
    CHECK(has_feat(FEAT_OUTRUN) && has_feat(FEAT_HOARD) && !has_feat(FEAT_FORTUNE));
}

static void charms_raise_the_stakes(void) {
    wear(CHARM_BRINK);
    wear(CHARM_BAIT);
    progress.streak = 4;
    CHECK_EQUAL(gold_worth(&progress), 5);
    progress.hearts = 1;
    CHECK_EQUAL(gold_worth(&progress), 10);
    progress.streak = 12;
    CHECK(hunt_rooms_left(&progress) == 0 && gold_worth(&progress) == 13 * 4);

    wear(CHARM_CLEAN);
    Earnings earnings = {0};
    gold_enter_new_room(&progress, &earnings);
    gold_enter_new_room(&progress, &earnings);
    gold_touch(stage, &progress, &earnings, TOUCH_WALL, 1);
    gold_enter_new_room(&progress, &earnings);
    CHECK_EQUAL(progress.streak, 12 + 1 + 2 + 1);
}

static int32_t takings(int deeds, float knock) {
    Earnings earnings = {0};
    gold_enter_new_room(&progress, &earnings);
    progress.streak = progress.carried = 0;
    stage->ball.deeds = deeds;
    for (int i = 0; i < 100; i++) {
        gold_reward_deeds(stage, &progress, &earnings);
        gold_touch(stage, &progress, &earnings, TOUCH_WALL, knock);
    }
    return progress.carried;
}

static void daring_pays_a_little_in_each_room(void) {
    progress.owned.more_slots = 1;
    CHECK_EQUAL(takings(DEED_RATTLE | DEED_SKIM, 12), 0);
    wear(CHARM_RIM);
    wear(CHARM_JACKPOT);
    CHECK(takings(DEED_RATTLE, 0) == 9 && takings(DEED_SKIM, 12) == 0);
    wear(CHARM_SKIM);
    wear(CHARM_REBOUND);
    CHECK(takings(DEED_SKIM, 3) == 9 && takings(0, 12) == 4);
    stroll_command(stage, (Command){0});
    CHECK(has_feat(FEAT_TWO_PAIRS));
}

int main(void) {
    void (*const tests[])(void) = {charms_need_slots_and_are_changed_at_a_lantern,
                                   only_what_is_won_or_paid_for_can_be_chosen,
                                   a_planted_lantern_is_a_lantern,
                                   the_hunter_takes_half_from_one_who_waits,
                                   a_lantern_sends_the_hunter_away,
                                   charms_raise_the_stakes,
                                   daring_pays_a_little_in_each_room};
    for (int i = 0; i < COUNT_OF(tests); i++) {
        progress_init(&progress, "shop");
        stage = stroll_open(&progress);
        labyrinth = stage->state;
        tests[i]();
        stage_destroy(stage);
        progress_free(&progress);
    }
}
