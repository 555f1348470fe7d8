// Beams, mirrors and receivers.
#include "check.h"
#include "things/optics.h"
#include "tray.h"

static const ThingKind BOX = {"box", .loose = {.radius = 0.45F, .drag = 2, .square = true}};
static const Input ANCHORED = {.button = true};

static Stage *lay_hall(Tray *tray) {
    return tray_lay(tray, ROWS(".........", ".........", ".........", ".........", "....S....",
                               ".........", ".........", ".........", "........."));
}

static ThingDef facing(const ThingKind *kind, Tile tile, Side side) {
    ThingDef def = thing_define(kind, place_centre(tile));
    def.facing = side;
    return def;
}

static void a_beam_hurts_unless_a_wall_or_a_loose_thing_shades_the_ball(void) {
    Tray tray;
    Stage *stage = tray_lay(&tray, ROWS("..#S"));
    tray_add(stage, &BEAM, 0, 0);
    CHECK_EQUAL(tray_hold(stage, ANCHORED, 60, EVENT_HURT), 0);
    tray_free(&tray);

    stage = lay_hall(&tray);
    tray_add(stage, &BEAM, 0, 4);
    tray_add(stage, &BOX, 2, 4);
    CHECK_EQUAL(tray_hold(stage, ANCHORED, 60, EVENT_HURT), 0);
    CHECK_EQUAL(tray_hold(stage, (Input){0, INPUT_FULL, true}, 30, EVENT_HURT), 1);
    tray_free(&tray);
}

static void the_fastest_ball_cannot_slip_through(void) {
    for (int lead = 0; lead < 8; lead++) {
        Tray tray;
        Stage *stage = lay_hall(&tray);
        tray_add(stage, &BEAM, 0, 6);
        stage_put_ball(stage, (Place){{4, 4}, {0.5F, (float)lead / 8}});
        ball_set_velocity(&stage->ball, vec2(0, MOVER_TOP_SPEED));
        CHECK_EQUAL(tray_hold(stage, (Input){0, INPUT_FULL}, 20, EVENT_HURT), 1);
        tray_free(&tray);
    }
}

static void a_pulse_keeps_its_time_and_is_always_warned_of(void) {
    Tray tray;
    Stage *stage = lay_hall(&tray);
    ThingDef def = facing(&BEAM, (Tile){0, 0}, SIDE_EAST);
    def.options[BEAT_SECONDS] = 30;
    def.options[BEAT_PHASE] = 50;
    def.options[BEAM_LIT] = 25;
    Thing *beam = thing_spawn(stage, &def);
    int lit = 0;
    int warned = 0;
    for (int tick = 1; tick <= 540; tick++) {
        stage_tick(stage, ANCHORED);
        CHECK((beam->extent == 1) == (tick % 180 >= 90 && tick % 180 < 135));
        lit += beam->extent == 1;
        warned += beam->extent > 0 && beam->extent < 1;
    }
    CHECK(lit == 3 * 45 && warned >= 3 * 29);
    tray_free(&tray);
}

// The tile of the hall that (x, y) becomes when the hall is mirrored and then turned.
static Tile oriented(int x, int y, bool mirrored, int quarters) {
    return tile_toward((Tile){4, 4}, side_turn(SIDE_NORTH, quarters), 4 - y,
                       mirrored ? 4 - x : x - 4);
}

static void mirrors_lead_a_beam_to_a_receiver_in_every_orientation(void) {
    for (int way = 0; way < 8; way++) {
        bool mirrored = way >= 4;
        Side east = side_turn(mirrored ? SIDE_WEST : SIDE_EAST, way % 4);
        Tray tray;
        Stage *stage = lay_hall(&tray);
        ThingDef defs[] = {facing(&BEAM, oriented(0, 1, mirrored, way % 4), east),
                           facing(&MIRROR, oriented(6, 1, mirrored, way % 4), east),
                           facing(&MIRROR, oriented(6, 7, mirrored, way % 4), side_turn(east, 1)),
                           facing(&RECEIVER, oriented(1, 7, mirrored, way % 4), east)};
        Thing *last = NULL;
        for (int i = 0; i < COUNT_OF(defs); i++) {
            defs[i].mirrored = mirrored;
            last = thing_spawn(stage, &defs[i]);
        }
        CHECK_EQUAL(tray_hold(stage, ANCHORED, 30, EVENT_HURT), 0);
        CHECK_THAT(last->sending, "orientation %d", way);
        tray_free(&tray);
    }
}

static void the_tilt_swings_a_beam_onto_a_receiver_that_puts_another_out(void) {
    Tray tray;
    Stage *stage = lay_hall(&tray);
    tray_add(stage, &BEAM, 0, 0);
    ThingDef def = facing(&MIRROR, (Tile){8, 0}, SIDE_EAST);
    def.options[MIRROR_SWING] = 10;
    thing_spawn(stage, &def);
    def = facing(&RECEIVER, (Tile){5, 8}, SIDE_EAST);
    def.signal = 1;
    def.options[RECEIVER_SECONDS] = 20;
    thing_spawn(stage, &def);
    def = facing(&BEAM, (Tile){0, 2}, SIDE_SOUTH);
    def.signal = 1;
    def.inverted = true;
    Thing *guard = thing_spawn(stage, &def);

    tray_hold(stage, (Input){0, -INPUT_FULL, true}, 90, EVENT_HURT);
    CHECK(guard->extent == 1);
    tray_hold(stage, (Input){0, INPUT_FULL, true}, 90, EVENT_HURT);
    CHECK(guard->extent == 0);
    tray_hold(stage, ANCHORED, 110, EVENT_HURT);
    CHECK(guard->extent == 0);
    tray_hold(stage, ANCHORED, 70, EVENT_HURT);
    CHECK(guard->extent == 1);
    tray_free(&tray);
}

int main(void) {
    a_beam_hurts_unless_a_wall_or_a_loose_thing_shades_the_ball();
    the_fastest_ball_cannot_slip_through();
    a_pulse_keeps_its_time_and_is_always_warned_of();
    mirrors_lead_a_beam_to_a_receiver_in_every_orientation();
    the_tilt_swings_a_beam_onto_a_receiver_that_puts_another_out();
}
