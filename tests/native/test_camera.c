// The camera, driven by scripted tilt through the real physics.
#include "base/random.h"
#include "check.h"
#include "tray.h"
#include "view/camera.h"
#include "worlds/labyrinth/gen/room.h"

static const Look PLAIN = {0};

static Stage *open_hall(Grid *grid, int size) {
    grid_init(grid, size, size, TILE_FLOOR);
    return tray_open(&grid->map, place_centre((Tile){size / 2, size / 2}));
}

static void play(Stage *stage, Camera *camera, Input input, int ticks) {
    for (int i = 0; i < ticks; i++) {
        stage_tick(stage, input);
        camera_tick(camera, stage, &PLAIN);
    }
}

static void leads_a_rolling_ball_and_comes_to_rest_on_a_still_one(void) {
    Grid grid;
    Stage *stage = open_hall(&grid, 120);
    Camera camera = {0};
    play(stage, &camera, (Input){INPUT_FULL, 0}, 120);
    CHECK_THAT(camera.offset.x > 1.5F && camera.offset.x < 3.5F, "it leads by %g", camera.offset.x);
    CHECK_NEAR(camera.offset.y, 0, 1e-4);

    play(stage, &camera, (Input){.button = true}, 180);
    CHECK_NEAR(vec2_length(camera.offset), 0, 0.01);
    stage_destroy(stage);
    grid_free(&grid);
}

static void stays_smooth_and_keeps_the_ball_in_view_however_it_bounces(void) {
    Grid grid;
    Stage *stage = open_hall(&grid, 30);
    for (int i = 0; i < 12; i++) grid_set(&grid, 2 + i * 7 % 26, 3 + i * 2, TILE_BUMPER);
    Camera camera = {0};
    Random random = {1};
    Input input = {0};
    Vec2 seen = tray_ball(stage);
    Vec2 step = {0};
    float camera_jolt = 0;
    float ball_jolt = 0;
    float farthest = 0;
    for (int tick = 0; tick < 20000; tick++) {
        if (random_percent(&random, 2)) {
            input.x = (int8_t)(random_between(&random, -1, 1) * INPUT_FULL);
            input.y = (int8_t)(random_between(&random, -1, 1) * INPUT_FULL);
        }
        Vec2 moved = stage->ball.mover.moved;
        play(stage, &camera, input, 1);
        ball_jolt = float_max(ball_jolt, vec2_length(vec2_sub(stage->ball.mover.moved, moved)));

        // Each tick's path begins where the last one's ended.
        Vec2 ball = tray_ball(stage);
        CHECK_NEAR(vec2_length(vec2_sub(vec2_add(ball, camera_offset(&camera, 0)), seen)), 0, 1e-3);
        Vec2 next = vec2_sub(vec2_add(ball, camera_offset(&camera, 1)), seen);
        camera_jolt = float_max(camera_jolt, vec2_length(vec2_sub(next, step)));
        seen = vec2_add(seen, step = next);
        farthest = float_max(farthest, vec2_length(camera.offset));
    }
    printf("worst change of speed in a tick: ball %.1f, camera %.1f tiles/s; farthest %.1f tiles\n",
           ball_jolt * TICKS_PER_SECOND, camera_jolt * TICKS_PER_SECOND, farthest);
    CHECK(camera_jolt < ball_jolt / 7);
    CHECK(farthest < camera_reach(&PLAIN, 390, 844).x - 1.5F);
    stage_destroy(stage);
    grid_free(&grid);
}

static void shows_about_a_room_across_the_short_side(void) {
    static const int SCREENS[][2] = {{900, 2100}, {390, 844}, {500, 500}, {640, 360}, {2100, 900}};
    for (int i = 0; i < COUNT_OF(SCREENS); i++) {
        Vec2 reach = camera_reach(&PLAIN, SCREENS[i][0], SCREENS[i][1]);
        CHECK_NEAR(2 * float_min(reach.x, reach.y), ROOM_TILES, 1);
        CHECK_NEAR(reach.x / reach.y, (double)SCREENS[i][0] / SCREENS[i][1], 1e-4);
    }
    const Look shaft = {.span = {10, 16}};
    CHECK_NEAR(camera_reach(&shaft, 390, 844).x, 5, 1e-4);
    CHECK_NEAR(camera_reach(&shaft, 2100, 900).y, 8, 1e-4);
}

int main(void) {
    leads_a_rolling_ball_and_comes_to_rest_on_a_still_one();
    stays_smooth_and_keeps_the_ball_in_view_however_it_bounces();
    shows_about_a_room_across_the_short_side();
}
