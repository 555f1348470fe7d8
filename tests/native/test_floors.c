// What each floor does to the ball, through the real tick.
#include <string.h>

#include "check.h"
#include "tray.h"

static const Input LEVEL = {0};
static const Input RIGHT = {INPUT_FULL};
static const Input BRAKE = {.button = true};

static Tray tray;

static Stage *lay(const char *const *rows) {
    if (tray.stage) tray_free(&tray);
    return tray_lay(&tray, rows);
}

static void throw_ball(Stage *stage, Vec2 from, Vec2 velocity) {
    stage_put_ball(stage, place_move(stage->space.map, (Place){0}, from));
    ball_set_velocity(&stage->ball, velocity);
}

// Returns how many times the ball fell.
static int hold(Stage *stage, Input input, float seconds) {
    return tray_hold(stage, input, (int)(seconds * TICKS_PER_SECOND), EVENT_HURT);
}

static void every_row_has_its_own_marks_and_name(void) {
    for (TileKind kind = 0; kind < TILE_KIND_COUNT; kind++) {
        const TileRow *row = &TILE_KINDS[kind];
        CHECK(strlen(row->marks) == 1 || strlen(row->marks) == SIDE_COUNT);
        for (const char *mark = row->marks; *mark && !row->derived; mark++) {
            TileLayers layers;
            CHECK(layers_marked(*mark, &layers) && layers_top(layers) == kind);
            CHECK_EQUAL(layers_mark(layers), *mark);
            CHECK_EQUAL(tile_named(row->name), kind);
        }
    }
}

// Returns the velocity with which the ball leaves the hole, or zero if it never does.
static Vec2 pass_hole(float aside, float speed) {
    Stage *stage = lay(ROWS(".....", ".....", "S.O..", ".....", "....."));
    throw_ball(stage, vec2(1.7F, 2.5F + aside), vec2(speed, 0));
    while (vec2_length(vec2_sub(tray_ball(stage), vec2(2.5F, 2.5F))) < 1.2F) {
        stage_tick(stage, LEVEL);
        if (stage->ball.mover.falling) return vec2(0, 0);
        CHECK(stage->tick < 200);
    }
    return ball_velocity(&stage->ball);
}

static void a_hole_takes_a_slow_ball_swings_a_fast_one_and_is_skipped_at_speed(void) {
    CHECK(vec2_length(pass_hole(0, 7)) == 0);
    CHECK(vec2_length(pass_hole(0.6F, 2)) == 0);
    Vec2 swung = pass_hole(0.4F, 13);
    CHECK(swung.y < -0.5F * vec2_length(swung));
    CHECK(pass_hole(0, 15).x > 5);
    CHECK(pass_hole(0.72F, 4).y == 0);
}

static void a_fall_costs_a_heart_and_returns_the_ball_to_firm_ground(void) {
    for (int pit = 0; pit < 2; pit++) {
        Stage *stage = lay(ROWS(pit ? "S....X" : "S....O"));
        stage->ball.safe_ticks = 1000;
        while (!stage->ball.mover.falling) stage_tick(stage, (Input){30});
        CHECK_EQUAL(hold(stage, LEVEL, 0.2F), 0);
        CHECK(stage->ball.mover.height < 0);
        CHECK_EQUAL(hold(stage, LEVEL, 0.2F), 1);
        CHECK(stage->ball.mover.height == 0 && stage->tally.hearts == STARTING_HEARTS - 1);
        CHECK_NEAR(tray_ball(stage).x, 3.5, 0.01);
    }
}

static void a_bend_keeps_the_speed_that_a_square_corner_takes(void) {
    const char *const corners[] = {"S..c", "S..."};
    for (int i = 0; i < 8; i++) {
        float speed = 8 + 3 * (float)(i / 2);
        Stage *stage = lay(ROWS(corners[i % 2], "###.", "###.", "###."));
        throw_ball(stage, vec2(2.3F, 0.5F), vec2(speed, 0));
        while (stage->tick < 30 && tray_ball(stage).y < 1.5F) stage_tick(stage, LEVEL);
        CHECK_EQUAL(ball_velocity(&stage->ball).y > 0.7F * speed, i % 2 == 0);
    }
}

static void the_ball_leaves_a_round_or_diagonal_corner_without_a_kick(void) {
    Stage *stage = lay(ROWS("S.........", "..@####@..", "..@####@..", ".........."));
    throw_ball(stage, vec2(3.2F, 0.6F), vec2(10, 0));
    CHECK_EQUAL(tray_hold(stage, (Input){0, 60}, 22, EVENT_KNOCK), 0);
    throw_ball(stage, vec2(1.2F, 0.5F), vec2(0, 0));
    tray_hold(stage, (Input){50, 50}, 16, EVENT_KNOCK);
    CHECK(vec2_length(vec2_sub(tray_ball(stage), vec2(3, 2))) > 1 + BALL_RADIUS - 0.02F);

    stage = lay(ROWS("S.../", ".....", "....."));
    throw_ball(stage, vec2(2, 0.5F), vec2(12, 0));
    hold(stage, LEVEL, 0.25F);
    CHECK(ball_velocity(&stage->ball).y > 4);
}

static void the_brake_anchors_the_ball_under_any_tilt_but_not_on_ice(void) {
    Stage *stage = lay(ROWS("S..e.6.r.~~~~~~~~~~~~~~~~~~~~"));
    const float places[] = {1.5F, 3.5F, 5.5F};
    for (int i = 0; i < COUNT_OF(places); i++) {
        throw_ball(stage, vec2(places[i], 0.5F), vec2(0, 0));
        hold(stage, (Input){INPUT_FULL, 0, true}, 5);
        CHECK(stage->ball.anchored);
        CHECK_NEAR(tray_ball(stage).x, places[i], 0.001);
    }
    throw_ball(stage, vec2(7.2F, 0.5F), vec2(0, 0));
    hold(stage, BRAKE, 1);
    CHECK(tray_ball(stage).x > 8); // A belt carries it, anchor and all.

    throw_ball(stage, vec2(10, 0.5F), vec2(8, 0));
    hold(stage, BRAKE, 0.8F);
    CHECK(!stage->ball.anchored && tray_ball(stage).x > 14);
}

// How fast the ball goes after half a second on a floor.
static float speed_on(char mark, Input input, float speed) {
    char row[32] = {0};
    memset(row, mark, sizeof row - 1);
    row[0] = 'S';
    Stage *stage = lay(ROWS(row));
    throw_ball(stage, vec2(15, 0.5F), vec2(speed, 0));
    hold(stage, input, 0.5F);
    return ball_velocity(&stage->ball).x;
}

static void floors_drag_push_and_carry(void) {
    CHECK(speed_on(':', RIGHT, 0) < 0.4F * speed_on('.', RIGHT, 0));
    CHECK(speed_on('~', LEVEL, 8) > 7.5F && speed_on('.', LEVEL, 8) < 6);
    CHECK(speed_on('e', LEVEL, 0) > 5 && speed_on('w', RIGHT, 0) > 4);
    CHECK(speed_on('4', LEVEL, 0) < -3.5F && speed_on('4', RIGHT, 0) > 1);
    CHECK_NEAR(speed_on('r', LEVEL, 0), 4.3, 0.3);
    CHECK_NEAR(speed_on('<', RIGHT, 0), -MOVER_TOP_SPEED, 0.01);
    CHECK(speed_on('?', RIGHT, 0) == speed_on('.', RIGHT, 0));
}

static void a_bowl_gathers_the_ball_and_a_dome_sheds_it(void) {
    Stage *stage = lay(ROWS("S____.****.", ".____.****.", ".____.****.", ".____.****."));
    throw_ball(stage, vec2(1.4F, 0.6F), vec2(0, 0));
    hold(stage, LEVEL, 8);
    CHECK(vec2_length(vec2_sub(tray_ball(stage), vec2(3, 2))) < 0.15F);
    throw_ball(stage, vec2(8.3F, 2), vec2(0, 0));
    hold(stage, LEVEL, 1);
    CHECK(tray_ball(stage).x > 10);
}

static void a_bowl_with_a_hole_in_it_is_one_funnel(void) {
    Stage *stage = lay(ROWS("S_____", "._____", ".__O__", "._____", "._____"));
    throw_ball(stage, vec2(1.6F, 2.5F), vec2(0, 0));
    CHECK_EQUAL(hold(stage, LEVEL, 2), 1);
}

static void a_ramp_throws_a_fast_ball_over_a_pit_and_only_forward(void) {
    Stage *stage = lay(ROWS("S..)XXX......"));
    throw_ball(stage, vec2(2.5F, 0.5F), vec2(11, 0));
    CHECK_EQUAL(hold(stage, LEVEL, 0.3F), 0);
    CHECK(stage->ball.mover.height > 0.5F);
    CHECK_EQUAL(hold(stage, LEVEL, 1), 0);
    throw_ball(stage, vec2(2.5F, 0.5F), vec2(6.5F, 0));
    CHECK_EQUAL(hold(stage, LEVEL, 1.5F), 1);
    stage = lay(ROWS("S..(XXX......"));
    throw_ball(stage, vec2(2.5F, 0.5F), vec2(11, 0));
    CHECK_EQUAL(hold(stage, LEVEL, 1), 1);
}

static void cracked_floor_falls_behind_the_ball_and_mends(void) {
    Stage *stage = lay(ROWS("S.xx......"));
    const Tile first = {2, 0};
    CHECK_EQUAL(hold(stage, RIGHT, 1.5F), 0);
    CHECK_EQUAL(map_kind(stage->space.map, first), TILE_FALLEN);
    hold(stage, RIGHT, 3);
    CHECK_EQUAL(map_kind(stage->space.map, first), TILE_CRACKED);
    throw_ball(stage, vec2(2.5F, 0.5F), vec2(0, 0));
    CHECK_EQUAL(hold(stage, BRAKE, 1.2F), 1);
}

static void a_blinking_floor_drops_the_ball_when_it_goes(void) {
    Stage *stage = lay(ROWS("S.1.5"));
    throw_ball(stage, vec2(2.5F, 0.5F), vec2(0, 0));
    while (!stage->ball.mover.falling) stage_tick(stage, BRAKE);
    CHECK_EQUAL(stage->tick, 2 * TICKS_PER_SECOND);
    CHECK(tile_presence(map_layers(stage->space.map, (Tile){4, 0}), stage->tick) > 0.5F);
}

int main(void) {
    every_row_has_its_own_marks_and_name();
    a_hole_takes_a_slow_ball_swings_a_fast_one_and_is_skipped_at_speed();
    a_fall_costs_a_heart_and_returns_the_ball_to_firm_ground();
    a_bend_keeps_the_speed_that_a_square_corner_takes();
    the_ball_leaves_a_round_or_diagonal_corner_without_a_kick();
    the_brake_anchors_the_ball_under_any_tilt_but_not_on_ice();
    floors_drag_push_and_carry();
    a_bowl_gathers_the_ball_and_a_dome_sheds_it();
    a_bowl_with_a_hole_in_it_is_one_funnel();
    a_ramp_throws_a_fast_ball_over_a_pit_and_only_forward();
    cracked_floor_falls_behind_the_ball_and_mends();
    a_blinking_floor_drops_the_ball_when_it_goes();
    tray_free(&tray);
}
