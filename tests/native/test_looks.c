// Every world's look, while the autopilot plays it on the tallest and the widest screen.
#include "check.h"
#include "pilot/pilot.h"
#include "things/obstacles/obstacle.h"
#include "tray.h"
#include "view/look.h"
#include "view/thing_look.h"
#include "view/view.h"
#include "worlds/labyrinth/labyrinth.h"
#include "worlds/labyrinth/look/look.h"
#include "worlds/worlds.h"

static bool is_red(uint32_t colour) {
    int red = (int)(colour >> 16);
    return red > 64 && 2 * (int)(colour >> 8 & 255) < red && 2 * (int)(colour & 255) < red;
}

static void check_palette(const Palette *palette) {
    CHECK(!is_red(palette->floor) && !is_red(palette->wall) && !is_red(palette->trim));
    CHECK(!is_red(palette->accent) && !is_red(palette->lamp));
}

static void keeps_the_ball_in_view_with_room_to_spare(const World *world, int width, int height) {
    Setup setup = setup_usual(world->rules, 7);
    setup.difficulty = 3;
    Stage *stage = stage_create(world->rules, &setup);
    Pilot *pilot = pilot_create(world_tactics, GOAL_ROAM);
    View *view = view_create();
    const Frame frame = {0.5F, TICK_SECONDS, width, height, .density = 1};
    for (int tick = 0; tick < check_cases(600, 20000) && !pilot_finished(pilot, stage); tick++) {
        stage_tick(stage, pilot_input(pilot, stage));
        const Stage *active = stage_active(stage);
        const Look *look = world_of(active)->look;
        view_tick(view, active, look);
        const DrawList *list = view_frame(view, active, look, &frame);
        check_palette(look->palette(active));

        Vec2 ball = list->uniforms.ball;
        Vec2 reach = list->uniforms.reach;
        CHECK_THAT(fabsf(ball.x) < reach.x - BALL_RADIUS && fabsf(ball.y) < reach.y - BALL_RADIUS,
                   "%s: the ball is at %g, %g on tick %d", world->name, ball.x, ball.y, tick);
        CHECK(list->quad_count < DRAW_MAX_QUADS);
        for (const Quad *quad = list->quads; quad < list->quads + list->quad_count; quad++)
            CHECK(quad->half_size.x > 0 && quad->half_size.y > 0 && isfinite(quad->angle));
    }
    view_destroy(view);
    pilot_destroy(pilot);
    stage_destroy(stage);
}

static void each_named_ring_has_its_own_palette(void) {
    Setup setup = setup_usual(&LABYRINTH_RULES, 1);
    Stage *stage = stage_create(&LABYRINTH_RULES, &setup);
    uint32_t walls[SEAL_COUNT];
    for (int ring = 0; ring < SEAL_COUNT; ring++) {
        stage_put_ball(stage, place_centre(room_corner((RoomAt){ring * CHUNK_ROOMS, 0})));
        const Palette *palette = LABYRINTH_LOOK.palette(stage);
        check_palette(palette);
        walls[ring] = palette->wall;
        for (int inner = 0; inner < ring; inner++) CHECK(walls[inner] != walls[ring]);
    }
    stage_destroy(stage);
}

// Paints one room's obstacles with inks that are only their own numbers, and returns a bit for each
// ink that was used.
static uint32_t inks_of_obstacles(Stage *stage, RoomAt at) {
    static DrawList list;
    Labyrinth *labyrinth = stage->state;
    list.quad_count = 0;
    list.uniforms.reach = vec2(1000, 1000);
    Tile corner = room_corner(at);
    DrawContext scene = {stage, 1, .tiles = {corner.x, corner.y, 1, 1}, .list = &list};
    for (int ink = 0; ink < INK_COUNT; ink++) scene.inks[ink] = (uint32_t)ink;
    tray_clear(stage);
    obstacle_spawn(stage, maze_room(&labyrinth->roaming.maze, at)->obstacles, corner);
    thing_looks_paint(&scene, &(Look){0}, PASS_OVERHEAD);
    uint32_t inks = 0;
    for (int i = 0; i < list.quad_count; i++) inks |= 1U << list.quads[i].colour[2];
    return inks;
}

static void an_obstacle_shows_its_mode_and_whether_it_hurts(void) {
    Setup setup = setup_usual(&LABYRINTH_RULES, 1);
    setup.difficulty = 2;
    Stage *stage = stage_create(&LABYRINTH_RULES, &setup);
    bool met[2][2] = {0};
    for (int i = 0; i < 400; i++) {
        const Room *room =
            maze_room(&((Labyrinth *)stage->state)->roaming.maze, (RoomAt){i % 40, i / 40});
        if (room->obstacle_count != 1) continue;
        const Mechanism *mechanism = room->obstacles;
        bool hurts = false;
        for (int j = 0; j < mechanism->piece_count; j++)
            hurts |= mechanism->pieces[j].role == PIECE_SPIKES;
        uint32_t inks = inks_of_obstacles(stage, room->at);
        CHECK_EQUAL(inks >> INK_HARM & 1, hurts);
        CHECK_EQUAL(inks >> INK_BRASS & 1, mechanism->automated);
        CHECK_EQUAL(inks >> INK_STEEL & 1, !mechanism->automated);
        met[hurts][mechanism->automated] = true;
    }
    CHECK(met[0][0] && met[0][1] && met[1][0] && met[1][1]);
    stage_destroy(stage);
}

int main(void) {
    for (int i = 0; i < WORLD_COUNT; i++) {
        keeps_the_ball_in_view_with_room_to_spare(&WORLDS[i], 900, 2100);
        keeps_the_ball_in_view_with_room_to_spare(&WORLDS[i], 2100, 900);
    }
    each_named_ring_has_its_own_palette();
    an_obstacle_shows_its_mode_and_whether_it_hurts();
}
