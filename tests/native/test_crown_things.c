// The things of the Obsidian Crown: portals, pegs and the twin.
#include "check.h"
#include "things/optics.h"
#include "things/peg.h"
#include "things/portal.h"
#include "things/twin.h"
#include "tray.h"

static const ThingKind PEBBLE = {"pebble", .loose = {.radius = 0.3F, .drag = 1}};
static const Input ANCHORED = {.button = true};

static Thing *add_spanning(Stage *stage, const ThingKind *kind, Tile tile, Vec2 span) {
    ThingDef def = thing_define(kind, place_centre(tile));
    def.span = span;
    return thing_spawn(stage, &def);
}

static void a_portal_keeps_speed_and_works_both_ways(void) {
    Tray tray;
    Stage *stage = tray_lay(&tray, ROWS("S.......", "########", "........"));
    add_spanning(stage, &PORTAL, (Tile){4, 0}, vec2(-2, 2));
    float speed = 0;
    for (int tick = 0; tick < 60 && tray_ball(stage).y < 1; tick++) {
        speed = ball_velocity(&stage->ball).x;
        stage_tick(stage, (Input){INPUT_FULL});
    }
    CHECK(speed > 10 && tray_ball(stage).y > 2);
    CHECK_NEAR(ball_velocity(&stage->ball).x, speed, 0.5);
    tray_hold(stage, (Input){INPUT_FULL}, 90, EVENT_HURT);
    CHECK_NEAR(tray_ball(stage).x, 7.6, 0.1);
    tray_hold(stage, (Input){-INPUT_FULL}, 120, EVENT_HURT);
    CHECK(tray_ball(stage).y < 1);
    tray_free(&tray);
}

static void a_portal_takes_loose_things_and_only_while_it_is_open(void) {
    for (int shut = 0; shut < 2; shut++) {
        Tray tray;
        Stage *stage = tray_lay(&tray, ROWS("S.......", "########", "........"));
        add_spanning(stage, &PORTAL, (Tile){4, 0}, vec2(-2, 2))->def.signal = (uint16_t)shut;
        Thing *pebble = tray_add(stage, &PEBBLE, 2, 0);
        tray_hold(stage, (Input){INPUT_FULL, 0, true}, 120, EVENT_HURT);
        CHECK_NEAR(tray_where(pebble).y, shut ? 0.5 : 2.5, 0.01);
        tray_free(&tray);
    }
}

static Stage *lay_chasm(Tray *tray) {
    return tray_lay(tray, ROWS("....S....", "XXXXXXXXX", "XXXXXXXXX", "XXXXXXXXX", "XXXXXXXXX",
                               "XXXXXXXXX", ".........", "........."));
}

static void the_ball_swings_from_a_peg_to_where_the_tilt_points(void) {
    Tray tray;
    Stage *stage = lay_chasm(&tray);
    Thing *peg = tray_add(stage, &PEG, 4, 3);
    for (int tick = 0; tick < 400; tick++) {
        Input input = tick < 20 ? (Input){INPUT_FULL, 0, true} : (Input){0, INPUT_FULL, true};
        CHECK_EQUAL(tray_hold(stage, input, 1, EVENT_HURT), 0);
        CHECK_NEAR(vec2_length(vec2_sub(tray_ball(stage), tray_where(peg))), 3, 0.05);
        CHECK(!stage->ball.braking);
    }
    CHECK_NEAR(tray_ball(stage).y, 6.5, 0.1);
    CHECK_EQUAL(tray_hold(stage, (Input){0}, 60, EVENT_HURT), 0);
    tray_free(&tray);
}

static void let_go_it_flies_and_then_falls(void) {
    Tray tray;
    Stage *stage = lay_chasm(&tray);
    tray_add(stage, &PEG, 4, 3);
    tray_hold(stage, (Input){INPUT_FULL, 0, true}, 150, EVENT_HURT);
    tray_hold(stage, (Input){0}, 6, EVENT_HURT);
    CHECK(stage->ball.mover.height > 0);
    CHECK_EQUAL(tray_hold(stage, (Input){0}, 60, EVENT_HURT), 1);
    tray_free(&tray);
}

static void the_nearest_peg_in_sight_catches_and_otherwise_the_button_brakes(void) {
    Tray tray;
    Stage *stage = tray_lay(&tray, ROWS("....S#....."));
    Thing *far = tray_add(stage, &PEG, 0, 0);
    Thing *near = tray_add(stage, &PEG, 1, 0);
    tray_add(stage, &PEG, 6, 0);
    stage_tick(stage, ANCHORED);
    CHECK(near->phase == PEG_HOLDING && far->phase == PEG_IDLE);
    thing_remove(near);
    thing_remove(far);
    stage_tick(stage, ANCHORED);
    CHECK(stage->ball.anchored);
    tray_free(&tray);
}

static void the_twin_mirrors_the_ball_and_stays_once_it_is_home(void) {
    Tray tray;
    Stage *stage = tray_lay(&tray, ROWS("S...#....", "....#....", "....#....", "....#...."));
    Thing *twin = add_spanning(stage, &TWIN, (Tile){8, 0}, vec2(-3, 3));
    tray_hold(stage, (Input){60, 30}, 30, EVENT_HURT);
    CHECK(tray_ball(stage).x > 1.5F && !twin->sending);
    CHECK_NEAR(tray_where(twin).x, 9 - tray_ball(stage).x, 0.001);
    CHECK_NEAR(tray_where(twin).y, tray_ball(stage).y, 0.001);
    tray_hold(stage, (Input){60, 60}, 120, EVENT_HURT);
    tray_hold(stage, (Input){-60, -60}, 60, EVENT_HURT);
    CHECK(twin->sending);
    CHECK_NEAR(tray_where(twin).y, 3.5, 0.01);
    tray_free(&tray);
}

static void what_hurts_the_twin_hurts_the_ball(void) {
    static const char *const LANES[] = {"S#X...", "S#^...", "S#...."};
    for (int i = 0; i < COUNT_OF(LANES); i++) {
        Tray tray;
        Stage *stage = tray_lay(&tray, ROWS(LANES[i]));
        add_spanning(stage, &TWIN, (Tile){4, 0}, vec2(1, 0));
        if (i == 2) tray_add(stage, &BEAM, 2, 0);
        CHECK_EQUAL(tray_hold(stage, (Input){INPUT_FULL, 0, true}, 55, EVENT_HURT), 1);
        tray_free(&tray);
    }
}

int main(void) {
    a_portal_keeps_speed_and_works_both_ways();
    a_portal_takes_loose_things_and_only_while_it_is_open();
    the_ball_swings_from_a_peg_to_where_the_tilt_points();
    let_go_it_flies_and_then_falls();
    the_nearest_peg_in_sight_catches_and_otherwise_the_button_brakes();
    the_twin_mirrors_the_ball_and_stays_once_it_is_home();
    what_hurts_the_twin_hurts_the_ball();
}
