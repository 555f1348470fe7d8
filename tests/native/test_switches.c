// Plates and sockets, and the shutters that they open.
#include "check.h"
#include "things/marble.h"
#include "things/plate.h"
#include "things/shutter.h"
#include "things/socket.h"
#include "tray.h"

static const Input RIGHT = {INPUT_FULL}, LEFT = {-INPUT_FULL}, STILL = {.button = true};
static const Input ANCHORED_RIGHT = {INPUT_FULL, 0, true}, ANCHORED_LEFT = {-INPUT_FULL, 0, true};

static ThingDef wired(const ThingKind *kind, int x, int y) {
    ThingDef def = thing_define(kind, place_centre((Tile){x, y}));
    def.signal = 1;
    return def;
}

static Thing *add_wired(Stage *stage, const ThingKind *kind, int x, int y) {
    ThingDef def = wired(kind, x, y);
    return thing_spawn(stage, &def);
}

static Thing *add_plate(Stage *stage, PlateMode mode, int x, int y) {
    ThingDef def = wired(&PLATE, x, y);
    def.options[PLATE_MODE] = (int32_t)mode;
    def.options[PLATE_SECONDS] = 20;
    return thing_spawn(stage, &def);
}

static void hold(Stage *stage, Input input, int ticks) {
    tray_hold(stage, input, ticks, EVENT_CUE);
}

static void a_shutter_bars_the_way_until_a_plate_latches(void) {
    Tray tray;
    Stage *stage = tray_lay(&tray, ROWS("..S.........."));
    add_plate(stage, PLATE_LATCH, 0, 0);
    const Thing *shutter = add_wired(stage, &SHUTTER, 10, 0);
    hold(stage, RIGHT, 120);
    CHECK(tray_ball(stage).x < 10 && SHUTTER.toll(shutter, (Tile){10}, 0) < 0);
    CHECK_EQUAL(SHUTTER.toll(shutter, (Tile){9}, 7), 7);
    hold(stage, LEFT, 120);
    hold(stage, RIGHT, 600);
    CHECK(tray_ball(stage).x > 12 && SHUTTER.toll(shutter, (Tile){10}, 0) == 0);
    tray_free(&tray);
}

static void a_shutter_lies_across_its_way_or_along_its_span(void) {
    Tray tray;
    Stage *stage = tray_lay(&tray, ROWS(".S.", "#.#", "...", "...", "..."));
    Thing *single = add_wired(stage, &SHUTTER, 1, 1);
    ThingDef wide = wired(&SHUTTER, 2, 3);
    wide.span = vec2(-2, 0);
    const Thing *long_one = thing_spawn(stage, &wide);
    hold(stage, (Input){0, INPUT_FULL}, 60);
    CHECK_NEAR(tray_ball(stage).y, 1.5 - SHUTTER_HALF_THICKNESS - BALL_RADIUS, 0.03);
    thing_remove(single);
    hold(stage, (Input){-40, INPUT_FULL}, 120);
    CHECK_NEAR(tray_ball(stage).y, 3.5 - SHUTTER_HALF_THICKNESS - BALL_RADIUS, 0.03);
    for (int x = 0; x < 3; x++) CHECK(SHUTTER.toll(long_one, (Tile){x, 3}, 0) < 0);
    tray_free(&tray);
}

static void a_timed_plate_runs_from_when_it_is_left(void) {
    Tray tray;
    Stage *stage = tray_lay(&tray, ROWS("S...."));
    const Thing *plate = add_plate(stage, PLATE_TIMED, 0, 0);
    hold(stage, STILL, 300);
    CHECK(plate->sending);
    while (tray_ball(stage).x < 1.1F) stage_tick(stage, RIGHT);
    hold(stage, RIGHT, 115);
    CHECK(plate->sending);
    hold(stage, RIGHT, 6);
    CHECK(!plate->sending);
    tray_free(&tray);
}

static void a_marble_holds_a_plate_for_as_long_as_it_lies_there(void) {
    Tray tray;
    Stage *stage = tray_lay(&tray, ROWS("S#....."));
    const Thing *plate = add_plate(stage, PLATE_HELD, 6, 0);
    tray_add(stage, &MARBLE, 2, 0);
    hold(stage, ANCHORED_RIGHT, 120);
    CHECK(plate->sending);
    hold(stage, ANCHORED_LEFT, 40);
    CHECK(!plate->sending);
    tray_free(&tray);
}

static void a_shutter_waits_for_what_lies_on_it(void) {
    Tray tray;
    Stage *stage = tray_lay(&tray, ROWS("..S.."));
    Thing *sender = add_wired(stage, &SOCKET, 4, 0);
    thing_send(stage, sender, true);
    const Thing *shutter = add_wired(stage, &SHUTTER, 2, 0);
    thing_send(stage, sender, false);
    hold(stage, (Input){0}, 120);
    CHECK(tray_ball(stage).x == 2.5F && shutter->extent > 0.5F);
    hold(stage, RIGHT, 60);
    hold(stage, LEFT, 60);
    CHECK(tray_ball(stage).x > 3 && shutter->extent == 0);
    tray_free(&tray);
}

static void a_socket_keeps_one_marble_and_lets_all_else_by(void) {
    Tray tray;
    Stage *stage = tray_lay(&tray, ROWS("S....................."));
    const Thing *socket = add_wired(stage, &SOCKET, 18, 0);
    hold(stage, RIGHT, 150);
    CHECK(!socket->sending && tray_ball(stage).x > 21);
    ThingHandle first = tray_add(stage, &MARBLE, 2, 0)->handle;
    const Thing *second = tray_add(stage, &MARBLE, 0, 0);
    hold(stage, ANCHORED_RIGHT, 240);
    CHECK(socket->sending && !thing_find(stage, first) && tray_where(second).x > 20);
    hold(stage, LEFT, 240);
    CHECK(socket->sending && tray_ball(stage).x < 2);
    tray_free(&tray);
}

int main(void) {
    a_shutter_bars_the_way_until_a_plate_latches();
    a_shutter_lies_across_its_way_or_along_its_span();
    a_timed_plate_runs_from_when_it_is_left();
    a_marble_holds_a_plate_for_as_long_as_it_lies_there();
    a_shutter_waits_for_what_lies_on_it();
    a_socket_keeps_one_marble_and_lets_all_else_by();
}
