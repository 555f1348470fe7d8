// How the ball handles, measured with scripted input.

#include "base/random.h"
#include "base/trig.h"
#include "check.h"
#include "tray.h"
#include "worlds/labyrinth/gen/room.h"

static const Input LEVEL = {0};
static const Input RIGHT = {INPUT_FULL};

static Stage *open_field(Grid *grid, int width, int height) {
    grid_init(grid, width, height, TILE_FLOOR);
    return tray_open(&grid->map, place_centre((Tile){1, height / 2}));
}

static void close_field(Grid *grid, Stage *stage) {
    stage_destroy(stage);
    grid_free(grid);
}

static void a_tilt_moves_it_in_the_next_tick(void) {
    Grid grid;
    Stage *stage = open_field(&grid, 8, 8);
    stage_tick(stage, (Input){30, -30});
    CHECK(stage->ball.mover.moved.x > 0 && stage->ball.mover.moved.y < 0);
    close_field(&grid, stage);
}

static void a_still_hand_leaves_it_still(void) {
    Grid grid;
    Stage *stage = open_field(&grid, 8, 8);
    Vec2 start = tray_ball(stage);
    Random tremor = random_stream(1, 0, 0, "tremor");
    for (int tick = 0; tick < 10 * TICKS_PER_SECOND; tick++) {
        Input input = {(int8_t)random_between(&tremor, -1, 2)};
        input.y = (int8_t)random_between(&tremor, -1, 2);
        stage_tick(stage, input);
    }
    CHECK_NEAR(vec2_length(vec2_sub(tray_ball(stage), start)), 0, 0.001);
    close_field(&grid, stage);
}

static void it_crosses_a_room_in_about_a_second(void) {
    Grid grid;
    Stage *stage = open_field(&grid, 40, 3);
    while (tray_ball(stage).x < 1.5F + ROOM_TILES) stage_tick(stage, RIGHT);
    CHECK_NEAR(stage->tick * TICK_SECONDS, 1, 0.1);
    close_field(&grid, stage);
}

// The hand here sees the ball 0.2 s late and moves ten times a second, as a person's might.
static void a_slow_hand_can_place_it_within_half_a_tile(void) {
    enum { LAG_TICKS = 12, HOLD_TICKS = 6, TICKS = 5 * TICKS_PER_SECOND };
    for (int target = 3; target < 11; target++) {
        Grid grid;
        Stage *stage = open_field(&grid, 40, 3);
        float wishes[TICKS];
        Input input = LEVEL;
        for (int tick = 0; tick < TICKS; tick++) {
            float gap = (float)target - tray_ball(stage).x;
            wishes[tick] = 0.1F * gap - 0.085F * ball_velocity(&stage->ball).x;
            if (tick >= LAG_TICKS && tick % HOLD_TICKS == 0)
                input = input_from_tilt(vec2(wishes[tick - LAG_TICKS], 0), false);
            stage_tick(stage, input);
        }
        CHECK_NEAR(tray_ball(stage).x, target, 0.5);
        CHECK_NEAR(ball_velocity(&stage->ball).x, 0, 0.1);
        close_field(&grid, stage);
    }
}

static void the_brake_stops_it_and_must_recharge(void) {
    Grid grid;
    Stage *stage = open_field(&grid, 200, 3);
    tray_hold(stage, RIGHT, 90, EVENT_KNOCK);
    float braked_from = tray_ball(stage).x;
    const Input brake = {.button = true};
    tray_hold(stage, brake, 30, EVENT_KNOCK);
    CHECK_NEAR(ball_velocity(&stage->ball).x, 0, 0.1);
    CHECK(tray_ball(stage).x - braked_from < 2);
    CHECK(stage->ball.braking);

    // Only skidding wears it out.
    for (int tick = 0; tick < 65; tick++) {
        ball_set_velocity(&stage->ball, vec2(10, 0));
        stage_tick(stage, brake);
    }
    CHECK(!stage->ball.braking);
    tray_hold(stage, LEVEL, 30, EVENT_KNOCK);
    stage_tick(stage, brake);
    CHECK(!stage->ball.braking);
    tray_hold(stage, LEVEL, 65, EVENT_KNOCK);
    stage_tick(stage, brake);
    CHECK(stage->ball.braking);
    close_field(&grid, stage);
}

static void it_slides_along_a_wall_across_rooms_with_no_kick(void) {
    enum { LENGTH = 10 * ROOM_TILES };
    for (int way = 0; way < 2 * SIDE_COUNT; way++) {
        Side onward = (Side)(way / 2);
        Side wall = side_turn(onward, way % 2 ? 1 : -1);
        Vec2 along = side_vector(onward);
        Vec2 into = side_vector(wall);
        Grid grid;
        grid_init(&grid, LENGTH, LENGTH, TILE_FLOOR);
        Vec2 corner = vec2_sub(into, along);
        Tile start = {corner.x > 0 ? LENGTH - 1 : 0, corner.y > 0 ? LENGTH - 1 : 0};
        Stage *stage = tray_open(&grid.map, place_centre(start));
        tray_hold(stage, input_from_tilt(into, false), 60, EVENT_KNOCK);

        float speed = 0;
        for (int tick = 0; tick < 6 * TICKS_PER_SECOND; tick++) {
            Input input = input_from_tilt(vec2_move(along, into, 0.6F), false);
            CHECK_EQUAL(tray_hold(stage, input, 1, EVENT_KNOCK), 0);
            Vec2 velocity = ball_velocity(&stage->ball);
            CHECK_NEAR(vec2_dot(velocity, into), 0, 0.01);
            CHECK(vec2_dot(velocity, along) > speed - 0.01F);
            speed = vec2_dot(velocity, along);
        }
        CHECK(speed > 0.9F * MOVER_TOP_SPEED);
        close_field(&grid, stage);
    }
}

static const char *const CLUTTER[] = {"....#...o..#",
                                      ".#....#....#",
                                      "..#.^...##..",
                                      "o...#....#..",
                                      "...##..o....",
                                      ".#......#.^.",
                                      "#.#..#......",
                                      "....^.#..o..",
                                      ".o.....#....",
                                      "...##....#.#",
                                      "#....o...#..",
                                      "..#.....^...",
                                      NULL};

static void check_clear_of_walls(const Stage *stage) {
    const Mover *ball = &stage->ball.mover;
    for (int i = 0; i < 9; i++) {
        Tile tile = {ball->place.tile.x + i % 3 - 1, ball->place.tile.y + i / 3 - 1};
        if (!tile_is_solid(map_kind(stage->space.map, tile))) continue;
        Vec2 centre = place_between((Place){tile}, ball->place);
        Vec2 nearest = vec2(float_clamp(centre.x, 0, 1), float_clamp(centre.y, 0, 1));
        float gap = vec2_length(vec2_sub(centre, nearest));
        CHECK_THAT(gap > BALL_RADIUS - 0.05F, "%g from a wall at tick %u", gap, stage->tick);
    }
}

static void at_top_speed_it_never_enters_a_wall(void) {
    Grid grid;
    tray_draw(&grid, CLUTTER);
    Stage *stage = tray_open(&grid.map, place_centre((Tile){5, 2}));
    Random random = random_stream(2, 0, 0, "throws");
    int knocks = 0;
    for (int shot = 0; shot < check_cases(3000, 300000); shot++) {
        Vec2 direction = trig_direction(random_float(&random, 0, TAU));
        ball_set_velocity(&stage->ball, vec2_scale(direction, MOVER_TOP_SPEED));
        stage->tally.hearts = STARTING_HEARTS;
        for (int tick = 0; tick < 10; tick++) {
            knocks += tray_hold(stage, input_from_tilt(direction, false), 1, EVENT_KNOCK);
            check_clear_of_walls(stage);
        }
    }
    CHECK(knocks > 2000);
    close_field(&grid, stage);
}

static void a_spike_costs_one_heart_and_throws_it_back(void) {
    Grid grid;
    tray_draw(&grid, (const char *const[]){"......^", NULL});
    Stage *stage = tray_open(&grid.map, place_centre((Tile){1, 0}));
    while (tray_hold(stage, RIGHT, 1, EVENT_HURT) == 0) CHECK(stage->tick < 100);
    CHECK_EQUAL(stage->tally.hearts, STARTING_HEARTS - 1);
    CHECK(ball_velocity(&stage->ball).x <= -0.99F * BALL_KNOCKBACK);
    CHECK_EQUAL(tray_hold(stage, RIGHT, BALL_SAFE_TICKS - 1, EVENT_HURT), 0);
    CHECK_EQUAL(tray_hold(stage, RIGHT, 300, EVENT_DEATH), 1);
    CHECK_EQUAL(stage->outcome, OUTCOME_LOST);
    close_field(&grid, stage);
}

static void a_bumper_kicks(void) {
    Grid grid;
    tray_draw(&grid, (const char *const[]){"......o", NULL});
    Stage *stage = tray_open(&grid.map, place_centre((Tile){4, 0}));
    while (tray_hold(stage, (Input){12}, 1, EVENT_BUMP) == 0) CHECK(stage->tick < 300);
    CHECK_NEAR(ball_velocity(&stage->ball).x, -BALL_BUMPER_KICK, 0.01);
    CHECK_EQUAL(stage->events.list[0].at.tile.x, 6);
    CHECK_EQUAL(stage->tally.hearts, STARTING_HEARTS);
    close_field(&grid, stage);
}

static int gold_from_a_dash(int magnet) {
    Grid grid;
    tray_draw(&grid, (const char *const[]){"..........$...$...", "..........$.$$..$.", NULL});
    Stage *stage = tray_open(&grid.map, place_centre((Tile){0, 1}));
    stage->setup.loadout.level[CHARM_MAGNET] = (uint8_t)magnet;
    tray_hold(stage, RIGHT, 120, EVENT_KNOCK);
    int gold = stage->tally.gold;
    close_field(&grid, stage);
    return gold;
}

static void it_takes_the_gold_on_its_path_and_a_magnet_more(void) {
    CHECK_EQUAL(gold_from_a_dash(0), 4);
    CHECK_EQUAL(gold_from_a_dash(1), 6);
}

static float speed_after_a_stop(Charm charm, int level, int braking_ticks) {
    Grid grid;
    Stage *stage = open_field(&grid, 60, 3);
    stage->setup.loadout.level[charm] = (uint8_t)level;
    tray_hold(stage, (Input){INPUT_FULL, 0, true}, braking_ticks, EVENT_KNOCK);
    stage_tick(stage, RIGHT);
    float speed = ball_velocity(&stage->ball).x;
    close_field(&grid, stage);
    return speed;
}

static float skid_length(int level) {
    Grid grid;
    Stage *stage = open_field(&grid, 60, 3);
    stage->setup.loadout.level[CHARM_BRAKE] = (uint8_t)level;
    float from = tray_ball(stage).x;
    ball_set_velocity(&stage->ball, vec2(MOVER_TOP_SPEED, 0));
    tray_hold(stage, (Input){.button = true}, TICKS_PER_SECOND, EVENT_KNOCK);
    float length = tray_ball(stage).x - from;
    close_field(&grid, stage);
    return length;
}

static void upgrades_change_the_brake(void) {
    CHECK(speed_after_a_stop(CHARM_SLING, 0, 30) < 4);
    CHECK(speed_after_a_stop(CHARM_SLING, 1, 30) > 0.9F * MOVER_TOP_SPEED);
    CHECK(skid_length(1) < 0.8F * skid_length(0));
}

static int wounds_with_a_ram(int run_up) {
    Grid grid;
    tray_draw(&grid, (const char *const[]){"..........^", NULL});
    Stage *stage = tray_open(&grid.map, place_centre((Tile){10 - run_up, 0}));
    stage->setup.loadout.level[CHARM_RAM] = 1;
    int wounds = tray_hold(stage, RIGHT, 60, EVENT_HURT);
    close_field(&grid, stage);
    return wounds;
}

static void a_ram_shrugs_off_spikes_only_at_speed(void) {
    CHECK_EQUAL(wounds_with_a_ram(2), 1);
    CHECK_EQUAL(wounds_with_a_ram(9), 0);
}

int main(void) {
    a_tilt_moves_it_in_the_next_tick();
    a_still_hand_leaves_it_still();
    it_crosses_a_room_in_about_a_second();
    a_slow_hand_can_place_it_within_half_a_tile();
    the_brake_stops_it_and_must_recharge();
    it_slides_along_a_wall_across_rooms_with_no_kick();
    at_top_speed_it_never_enters_a_wall();
    a_spike_costs_one_heart_and_throws_it_back();
    a_bumper_kicks();
    it_takes_the_gold_on_its_path_and_a_magnet_more();
    upgrades_change_the_brake();
    a_ram_shrugs_off_spikes_only_at_speed();
}
