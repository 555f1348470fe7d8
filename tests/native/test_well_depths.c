// What is met on the way down: zones, guns, side rooms and their wares, and the endless fall.
#include "check.h"
#include "save/profile.h"
#include "well_rig.h"

enum { ROW = RIG_ROW };

static const Input STILL = {0};
static const Input PRESS = {.button = true};

static Well *well_of(const Stage *stage) {
    return stage->state;
}

static void a_gates_ring_picks_the_zone_and_brings_no_boss(void) {
    const Zone zones[] = {ZONE_CISTERN, ZONE_CISTERN,  ZONE_WEIR,
                          ZONE_BOILER,  ZONE_ICEHOUSE, ZONE_ICEHOUSE};
    for (int i = 0; i < 2 * COUNT_OF(zones); i++) {
        Setup setup = setup_usual(&WELL_RULES, 1);
        setup.ring = i / 2;
        setup.edition = i % 2 + 1;
        Stage *stage = stage_create(&WELL_RULES, &setup);
        CHECK_EQUAL(well_zone(stage), setup.edition == 1 ? ZONE_CISTERN : zones[setup.ring]);
        CHECK_EQUAL(well_of(stage)->depths.boss, setup.edition == 2 && setup.ring == 0);
        stage_destroy(stage);
    }
}

static void a_stream_slows_the_fall_and_carries_the_ball_aside(void) {
    Stage *stage = rig_create_in(ZONE_WEIR);
    for (int i = ROW * WELL_WIDTH; i < (ROW + 8) * WELL_WIDTH; i++)
        rig_grid(stage)->cells[i] = (TileLayers){TILE_CURRENT, .direction = SIDE_WEST};
    rig_put_ball(stage, vec2(7.5F, ROW - 1), vec2(0, WELL_TOP_FALL));
    rig_play(stage, 60, STILL, EVENT_HURT);
    CHECK(well_ball(stage).x < 6 && ball_velocity(&stage->ball).y < WELL_TOP_FALL / 2);
    stage_destroy(stage);
}

static void only_the_icehouses_blocks_give_way_under_the_ball(void) {
    for (Zone zone = 0; zone < ZONE_COUNT; zone++) {
        Stage *stage = rig_create_in(zone);
        rig_draw(stage, 0, ROW, "%%%%%%%%%");
        rig_put_ball(stage, vec2(4.5F, ROW - 2), vec2(0, 0));
        rig_play(stage, 60, STILL, EVENT_BREAK);
        CHECK_EQUAL(well_ball(stage).y > ROW, zone == ZONE_ICEHOUSE);
        stage_destroy(stage);
    }
}

// Tiles, in two thirds of a second.
static float fall_with(Gear gun, Input input) {
    Stage *stage = rig_create();
    well_of(stage)->build.gun = gun;
    rig_put_ball(stage, vec2(4.5F, ROW), vec2(0, WELL_TOP_FALL));
    rig_play(stage, 40, input, EVENT_SHOT);
    float fallen = well_ball(stage).y - ROW;
    stage_destroy(stage);
    return fallen;
}

static void each_gun_falls_in_its_own_way(void) {
    float falls[GEAR_HEART];
    for (Gear gun = GEAR_REPEATER; gun < GEAR_HEART; gun++) {
        falls[gun] = fall_with(gun, PRESS);
        printf("%.2f tiles with gun %d\n", falls[gun], gun);
        for (Gear other = GEAR_REPEATER; other < gun; other++)
            CHECK(fabsf(falls[gun] - falls[other]) > 0.15F);
    }
    CHECK(falls[GEAR_MORTAR] < -1 && falls[GEAR_AUGER] > fall_with(GEAR_AUGER, STILL) + 1);
}

// A Well whose ball is in the first room of that kind, with no foe about.
static Stage *visit(SideRoomKind kind) {
    for (uint64_t seed = 0; seed < 20; seed++) {
        Setup setup = setup_usual(&WELL_RULES, seed);
        Stage *stage = stage_create(&WELL_RULES, &setup);
        rig_banish_foes(stage);
        for (int i = 0; i < 2 * SIDE_ROOMS; i++) {
            const SideRoom *room =
                &well_of(stage)->depths.sections[i / SIDE_ROOMS].rooms[i % SIDE_ROOMS];
            if (room->kind != kind) continue;
            rig_put_ball(stage, side_room_spot(room, -1), vec2(0, 0));
            rig_play(stage, 40, (Input){(int8_t)(room->way * INPUT_FULL)}, EVENT_HURT);
            CHECK(well_room(stage) == room);
            return stage;
        }
        stage_destroy(stage);
    }
    CHECK_THAT(false, "no room of kind %d", kind);
}

static void jump_at(Stage *stage, int stall) {
    const SideRoom *room = well_room(stage);
    rig_put_ball(stage, vec2(side_room_stall(room, stall).x, (float)room->row + 0.5F), vec2(0, 0));
    rig_play(stage, 20, STILL, EVENT_JUMP);
    rig_play(stage, 2, PRESS, EVENT_JUMP);
    rig_play(stage, 60, STILL, EVENT_JUMP);
}

static void an_armoury_gives_one_of_its_two_guns(void) {
    Stage *stage = visit(SIDE_ROOM_ARMOURY);
    Gear first = well_room(stage)->stalls[0].ware;
    CHECK_EQUAL(well_of(stage)->build.gun, GEAR_REPEATER);
    jump_at(stage, 0);
    jump_at(stage, 2);
    CHECK(gear_is_gun(first) && first != GEAR_REPEATER && well_of(stage)->build.gun == first);
    stage_destroy(stage);
}

static void a_shop_sells_only_what_is_paid_for_and_of_use(void) {
    Stage *stage = visit(SIDE_ROOM_SHOP);
    const Stall *stalls = well_room(stage)->stalls;
    int price = stalls[0].price;
    stage->tally.gold = price;
    jump_at(stage, 0);
    CHECK(price > 0 && stage->tally.gold == price);
    stage->tally.hearts = 1;
    stage->tally.gold = price - 1;
    jump_at(stage, 0);
    CHECK_EQUAL(stage->tally.hearts, 1);
    stage->tally.gold = price;
    jump_at(stage, 0);
    CHECK(stage->tally.hearts == 2 && stage->tally.gold == 0);
    CHECK(!stalls[0].ware && stalls[1].ware && stalls[2].ware);
    stage_destroy(stage);
}

static void fittings_change_what_a_coin_a_stomp_and_a_shot_do(void) {
    for (int fitted = 0; fitted <= 1; fitted++) {
        Stage *stage = rig_create();
        for (Gear ware = GEAR_DYNAMO; ware <= GEAR_POWDER && fitted; ware++)
            gear_fit(stage, &well_of(stage)->build, ware);
        rig_draw(stage, 4, ROW - 20, "$");
        rig_put_ball(stage, vec2(4.5F, ROW - 21), vec2(0, 0));
        stage->tally.shots = 0;
        rig_play(stage, 20, STILL, EVENT_GOLD);
        CHECK_EQUAL(stage->tally.shots, fitted);

        rig_add_foe(stage, &JELLY, vec2(4.5F, ROW - 10), 0);
        rig_add_foe(stage, &URCHIN, vec2(6.5F, ROW - 10), 0);
        CHECK_EQUAL(rig_play(stage, 80, STILL, EVENT_KILL), 1 + fitted);

        rig_draw(stage, 4, ROW + 8, "%");
        rig_put_ball(stage, vec2(4.5F, ROW), vec2(0, 0));
        stage_tick(stage, PRESS);
        CHECK_EQUAL(rig_play(stage, 25, STILL, EVENT_BREAK), fitted);
        stage_destroy(stage);
    }
}

static void the_endless_fall_goes_round_the_zones_and_counts_fathoms(void) {
    Setup setup = setup_usual(&ENDLESS_WELL_RULES, 1);
    Stage *stage = stage_create(&ENDLESS_WELL_RULES, &setup);
    for (int shaft = 1; shaft <= 50; shaft++) {
        rig_put_ball(stage, vec2(4.5F, (float)(shaft * WELL_PITCH + WELL_FUNNEL_ROW)), vec2(0, 0));
        CHECK_EQUAL(rig_play(stage, 60, STILL, EVENT_CHECKPOINT), 1);
        CHECK_EQUAL(well_zone(stage), shaft % ZONE_COUNT);
        CHECK_EQUAL(stage->tally.done, shaft * WELL_PITCH / WELL_FATHOM_ROWS);
    }
    CHECK_EQUAL(stage->outcome, OUTCOME_PLAYING);
    stage_destroy(stage);
}

static void only_a_deeper_fall_is_a_record(void) {
    static Profile profile;
    Run run = {.course = {.world = "endless", .edition = EDITION}, .outcome = OUTCOME_LOST};
    const int depths[] = {90, 40, 90, 91};
    for (int i = 0; i < COUNT_OF(depths); i++) {
        run.tally.done = depths[i];
        CHECK_EQUAL(profile_add_best(&profile, &run), i % 3 == 0 ? BEST_DONE : 0);
    }
    CHECK_EQUAL(profile_best(&profile, "endless", EDITION, 0)->done, 91);
}

int main(void) {
    a_gates_ring_picks_the_zone_and_brings_no_boss();
    a_stream_slows_the_fall_and_carries_the_ball_aside();
    only_the_icehouses_blocks_give_way_under_the_ball();
    each_gun_falls_in_its_own_way();
    an_armoury_gives_one_of_its_two_guns();
    a_shop_sells_only_what_is_paid_for_and_of_use();
    fittings_change_what_a_coin_a_stomp_and_a_shot_do();
    the_endless_fall_goes_round_the_zones_and_counts_fathoms();
    only_a_deeper_fall_is_a_record();
    return 0;
}
