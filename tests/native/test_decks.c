// Turntables and ferries: what they carry, and what they let fall.
#include "check.h"
#include "things/deck.h"
#include "tray.h"

static const ThingKind BOX = {"box", .loose = {.radius = 0.45F, .resistance = 6, .square = true}};
static const Input ANCHORED = {.button = true};

static Stage *lay_gulf(Tray *tray, int x, int y) {
    Stage *stage = tray_lay(
        tray, ROWS("SXXXXXXXXXXX", "XXXXXXXXXXXX", "XXXXXXXXXXXX", "XXXXXXXXXXXX", "XXXXXXXXXXXX"));
    stage_put_ball(stage, place_centre((Tile){x, y}));
    return stage;
}

static ThingDef ferry_def(void) {
    ThingDef def = thing_define(&FERRY, place_centre((Tile){1, 2}));
    def.span = vec2(9, 0);
    return def;
}

static void a_turntable_takes_an_anchored_ball_round_a_true_circle(void) {
    for (int mirrored = 0; mirrored < 2; mirrored++) {
        Tray tray;
        Stage *stage = lay_gulf(&tray, 8, 2);
        ThingDef def = thing_define(&TURNTABLE, place_centre((Tile){6, 2}));
        def.mirrored = mirrored;
        thing_spawn(stage, &def);
        CHECK_EQUAL(tray_hold(stage, ANCHORED, 4 * 300 + 75, EVENT_HURT), 0);
        CHECK_NEAR(tray_ball(stage).x, 6.5, 0.1);
        CHECK_NEAR(tray_ball(stage).y, mirrored ? 0.5 : 4.5, 0.1);
        CHECK_EQUAL(tray_hold(stage, (Input){0}, 240, EVENT_HURT), 1); // Free, it is flung off.
        tray_free(&tray);
    }
}

static void a_swing_bridge_holds_only_what_is_on_its_span(void) {
    for (int across = 0; across < 2; across++) {
        Tray tray;
        Stage *stage = lay_gulf(&tray, 4, 2);
        ThingDef def = thing_define(&TURNTABLE, place_centre((Tile){2, 2}));
        def.options[TURNTABLE_BRIDGE] = 15;
        def.facing = across ? SIDE_NORTH : SIDE_EAST;
        thing_spawn(stage, &def);
        CHECK_EQUAL(tray_hold(stage, ANCHORED, 60, EVENT_HURT), across);
        tray_free(&tray);
    }
}

static void a_ferry_takes_the_ball_and_a_box_over_and_back(void) {
    Tray tray;
    Stage *stage = lay_gulf(&tray, 1, 2);
    ThingDef def = ferry_def();
    thing_spawn(stage, &def);
    Thing *box = tray_add(stage, &BOX, 1, 1);
    CHECK_EQUAL(tray_hold(stage, ANCHORED, 235, EVENT_HURT), 0);
    CHECK_NEAR(tray_ball(stage).x, 10.5, 0.01);
    CHECK_NEAR(tray_where(box).x, 10.5, 0.3);
    CHECK_EQUAL(tray_hold(stage, ANCHORED, 210, EVENT_HURT), 0);
    CHECK_NEAR(tray_ball(stage).x, 1.5, 0.01);
    tray_free(&tray);
}

static void a_wired_ferry_waits_for_its_signal(void) {
    Tray tray;
    Stage *stage = lay_gulf(&tray, 1, 2);
    ThingDef def = ferry_def();
    def.signal = 1;
    Thing *ferry = thing_spawn(stage, &def);
    tray_hold(stage, ANCHORED, 300, EVENT_HURT);
    CHECK(ferry->extent == 0);
    def.kind = &BOX;
    thing_send(stage, thing_spawn(stage, &def), true);
    tray_hold(stage, ANCHORED, 200, EVENT_HURT);
    CHECK(ferry->extent == 1);
    tray_free(&tray);
}

static void only_a_firm_tilt_slides_a_free_ferry(void) {
    Tray tray;
    Stage *stage = lay_gulf(&tray, 1, 2);
    ThingDef def = ferry_def();
    def.options[FERRY_DRIVE] = FERRY_SLIDES;
    thing_spawn(stage, &def);
    tray_hold(stage, (Input){INPUT_FULL / 3, 0, true}, 120, EVENT_HURT);
    CHECK_NEAR(tray_ball(stage).x, 1.5, 0.01);
    CHECK_EQUAL(tray_hold(stage, (Input){INPUT_FULL, 0, true}, 180, EVENT_HURT), 0);
    CHECK_NEAR(tray_ball(stage).x, 10.5, 0.01);
    tray_free(&tray);
}

int main(void) {
    a_turntable_takes_an_anchored_ball_round_a_true_circle();
    a_swing_bridge_holds_only_what_is_on_its_span();
    a_ferry_takes_the_ball_and_a_box_over_and_back();
    a_wired_ferry_waits_for_its_signal();
    only_a_firm_tilt_slides_a_free_ferry();
}
