// Flaps, crates, fans, magnets, cannons and the obstacles that a level places, alone and together.
#include "check.h"
#include "things/cannon.h"
#include "things/cannonball.h"
#include "things/crate.h"
#include "things/fan.h"
#include "things/flap.h"
#include "things/magnet.h"
#include "things/marble.h"
#include "things/obstacles/placed.h"
#include "things/plate.h"
#include "tray.h"

static const Input LEVEL = {0}, RIGHT = {INPUT_FULL}, LEFT = {-INPUT_FULL};
static const Input STILL = {.button = true}, ANCHORED_RIGHT = {INPUT_FULL, 0, true};

static int hold(Stage *stage, Input input, int ticks) {
    return tray_hold(stage, input, ticks, EVENT_HURT);
}

static Thing *add_with(Stage *stage, const ThingKind *kind, Tile at, int option, int value) {
    ThingDef def = thing_define(kind, place_centre(at));
    def.options[option] = value;
    return thing_spawn(stage, &def);
}

static Thing *first_of(const Stage *stage, const ThingKind *kind) {
    Thing *thing = things_next(stage, NULL);
    while (thing && thing->kind != kind) thing = things_next(stage, thing);
    return thing;
}

static void a_flap_lets_everything_through_one_way_at_no_cost(void) {
    Tray trays[2];
    for (int i = 0; i < 2; i++) tray_lay(&trays[i], ROWS("...S............"));
    Stage *stage = trays[0].stage;
    const Thing *flap = tray_add(stage, &FLAP, 6, 0);
    for (int i = 0; i < 2; i++) hold(trays[i].stage, (Input){40}, 70);
    CHECK(tray_ball(stage).x > 7 && tray_ball(stage).x == tray_ball(trays[1].stage).x);

    const Thing *marble = tray_add(stage, &MARBLE, 1, 0);
    const Thing *crate = tray_add(stage, &CRATE, 0, 0);
    hold(stage, RIGHT, 240);
    hold(stage, LEFT, 600);
    CHECK_NEAR(tray_where(crate).x, 6.6, 0.1);
    CHECK(tray_where(marble).x > 7 && tray_ball(stage).x > 7);
    CHECK(FLAP.opposes(flap, (Tile){6}, SIDE_WEST) && !FLAP.opposes(flap, (Tile){5}, SIDE_EAST));
    for (int i = 0; i < 2; i++) tray_free(&trays[i]);
}

static void a_crate_needs_a_firm_tilt_and_finds_a_doorway(void) {
    Tray tray;
    Stage *stage = tray_lay(&tray, ROWS("S...#...", "......O.", "....#..."));
    const Thing *crate = thing_spawn(stage, &(ThingDef){&CRATE, {{2, 1}, {0.5F, 0.8F}}});
    hold(stage, (Input){50, 0, true}, 120);
    CHECK_NEAR(tray_where(crate).x, 2.5, 0.001);
    hold(stage, (Input){120, 15, true}, 150);
    CHECK(tray_where(crate).x > 7.4F);
    tray_free(&tray);
}

static void a_crate_fills_a_pit_in_front_of_the_ball(void) {
    Tray tray;
    Stage *stage = tray_lay(&tray, ROWS("S....X..."));
    tray_add(stage, &CRATE, 2, 0);
    CHECK_EQUAL(hold(stage, RIGHT, 180), 0);
    CHECK(tray_ball(stage).x > 8 && !first_of(stage, &CRATE));
    CHECK_EQUAL(tray_find(&tray, TILE_FILLED).x, 5);
    tray_free(&tray);
}

static void a_fan_blows_what_is_not_anchored_or_sheltered(void) {
    Tray tray;
    Stage *stage = tray_lay(&tray, ROWS("..S.........", "............", "..#........."));
    for (int y = 0; y < 3; y++) tray_add(stage, &FAN, 0, y);
    const Thing *crate = tray_add(stage, &CRATE, 2, 1);
    const Thing *marbles[3];
    for (int y = 0; y < 3; y++) marbles[y] = tray_add(stage, &MARBLE, 4, y);
    hold(stage, STILL, 150);
    CHECK(tray_ball(stage).x == 2.5F && tray_where(crate).x == 2.5F);
    CHECK(tray_where(marbles[0]).x > 8);
    CHECK(tray_where(marbles[1]).x == 4.5F && tray_where(marbles[2]).x == 4.5F);
    hold(stage, LEVEL, 60);
    CHECK(tray_ball(stage).x > 8);
    tray_free(&tray);
}

static void a_gust_is_announced_and_a_wired_fan_waits(void) {
    Tray tray;
    Stage *stage = tray_lay(&tray, ROWS("..S.........", "............"));
    const Thing *gusty = add_with(stage, &FAN, (Tile){0}, BEAT_SECONDS, 40);
    ThingDef def = thing_define(&FAN, place_centre((Tile){0, 1}));
    def.signal = 1;
    const Thing *wired = thing_spawn(stage, &def);
    CHECK_EQUAL(tray_hold(stage, LEVEL, 20, EVENT_CUE), 1);
    CHECK(tray_ball(stage).x == 2.5F);
    int blowing = 0;
    for (int tick = 0; tick < 240; tick++) {
        stage_tick(stage, STILL);
        blowing += machine_power(gusty) > 0;
    }
    CHECK_NEAR(blowing, 120, 12);
    CHECK(machine_power(wired) == 0);
    tray_free(&tray);
}

static void a_magnet_pulls_or_pushes_and_never_holds_for_good(void) {
    Tray tray;
    Stage *stage = tray_lay(&tray, ROWS("...S....................."));
    add_with(stage, &MAGNET, (Tile){0}, MAGNET_STRENGTH, 27);
    add_with(stage, &MAGNET, (Tile){24}, MAGNET_MODE, MAGNET_PUSH);
    const Thing *near = tray_add(stage, &MARBLE, 22, 0);
    const Thing *far = tray_add(stage, &MARBLE, 8, 0);
    hold(stage, LEVEL, 240);
    CHECK(tray_ball(stage).x < 1.4F && tray_where(near).x < 21 && tray_where(far).x == 8.5F);
    hold(stage, RIGHT, 120);
    CHECK(tray_ball(stage).x > 5);
    tray_free(&tray);
}

static void a_shot_hurts_while_hot_and_then_is_a_weight(void) {
    Tray tray;
    Stage *stage = tray_lay(&tray, ROWS("....S"));
    const Thing *cannon = tray_add(stage, &CANNON, 0, 0);
    int warned = 0;
    for (; !first_of(stage, &CANNONBALL); stage_tick(stage, STILL)) warned += cannon->extent > 0;
    CHECK(warned >= 40);
    CHECK_EQUAL(hold(stage, STILL, 30), 1);
    tray_free(&tray);

    stage = tray_lay(&tray, ROWS("........#S"));
    const Thing *plate = add_with(stage, &PLATE, (Tile){7}, PLATE_MODE, PLATE_HELD);
    ThingHandle shot =
        cannonball_spawn(stage, place_centre((Tile){0}), vec2(0, 0), 30, 150)->handle;
    hold(stage, ANCHORED_RIGHT, 120);
    CHECK(plate->sending && !cannonball_is_hot(thing_find(stage, shot)));
    hold(stage, ANCHORED_RIGHT, 90);
    CHECK(!plate->sending && !thing_find(stage, shot));
    cannonball_spawn(stage, place_centre((Tile){0}), vec2(0, 0), 0, 150);
    mover_put(&stage->ball.mover, &stage->space, place_centre((Tile){5}));
    CHECK_EQUAL(hold(stage, ANCHORED_RIGHT, 120), 0);
    tray_free(&tray);
}

static void a_hole_swallows_shot_and_a_crate_stops_a_cannon(void) {
    Tray tray;
    Stage *stage = tray_lay(&tray, ROWS("......O.S", "........."));
    add_with(stage, &CANNON, (Tile){0}, CANNON_SPEED, 8);
    tray_add(stage, &CANNON, 0, 1);
    const Thing *crate = tray_add(stage, &CRATE, 1, 1);
    CHECK_EQUAL(hold(stage, STILL, 180 + 150), 0);
    CHECK(!first_of(stage, &CANNONBALL) && tray_where(crate).x == 1.5F);
    tray_free(&tray);
}

// Where its last piece is after a while, from its own tile, as if it faced east unmirrored.
static Vec2 swing_of(const ThingKind *kind, Side facing, bool mirrored) {
    Tray tray;
    Stage *stage = tray_lay(&tray, ROWS("S"));
    ThingDef def = thing_define(kind, place_centre((Tile){20, 20}));
    def.facing = facing;
    def.mirrored = mirrored;
    def.options[BEAT_PHASE] = 5;
    const Thing *thing = thing_spawn(stage, &def);
    hold(stage, LEVEL, 10);
    Piece pieces[MECHANISM_MAX_PIECES];
    Vec2 along = side_vector(facing), farthest = {0};
    for (int i = obstacle_pose(stage, thing, 0, pieces) - 1; i >= 0; i--) {
        Vec2 at = vec2_sub(pieces[i].centre, vec2(0.5F, 0.5F));
        at = vec2(vec2_dot(along, at), vec2_cross(along, at) * (mirrored ? -1.0F : 1.0F));
        if (at.x > farthest.x) farthest = at;
    }
    tray_free(&tray);
    return farthest;
}

static void an_obstacle_moves_alike_in_all_eight_orientations(const ThingKind *kind) {
    Vec2 plain = swing_of(kind, SIDE_EAST, false);
    CHECK(thing_kind_named(kind->name) == kind && plain.x > 0.3F && plain.x < 2.5F);
    for (int way = 0; way < 2 * SIDE_COUNT; way++)
        CHECK_NEAR(vec2_length(vec2_sub(swing_of(kind, way / 2, way % 2), plain)), 0, 0.001);
}

static void a_rotor_hurts_unless_it_is_blunt(int head) {
    Tray tray;
    Stage *stage = tray_lay(&tray, ROWS(".......", "...S...", ".......", ".......", "......."));
    add_with(stage, &ROTOR, (Tile){3, 3}, OBSTACLE_HEAD, head);
    CHECK_EQUAL(hold(stage, LEVEL, 100), head == OBSTACLE_SPIKED);
    CHECK(tray_ball(stage).x != 3.5F);
    tray_free(&tray);
}

int main(void) {
    a_flap_lets_everything_through_one_way_at_no_cost();
    a_crate_needs_a_firm_tilt_and_finds_a_doorway();
    a_crate_fills_a_pit_in_front_of_the_ball();
    a_fan_blows_what_is_not_anchored_or_sheltered();
    a_gust_is_announced_and_a_wired_fan_waits();
    a_magnet_pulls_or_pushes_and_never_holds_for_good();
    a_shot_hurts_while_hot_and_then_is_a_weight();
    a_hole_swallows_shot_and_a_crate_stops_a_cannon();
    const ThingKind *obstacles[] = {&ROTOR, &SLIDER, &PENDULUM, &DOOR, &PISTON, &FLAIL};
    for (int i = 0; i < COUNT_OF(obstacles); i++)
        an_obstacle_moves_alike_in_all_eight_orientations(obstacles[i]);
    a_rotor_hurts_unless_it_is_blunt(OBSTACLE_SPIKED);
    a_rotor_hurts_unless_it_is_blunt(OBSTACLE_BLUNT);
}
