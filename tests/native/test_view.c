// What reaches the draw list: the terrain window, the ball, and the effects.
#include <string.h>

#include "check.h"
#include "tray.h"
#include "view/atlas.h"
#include "view/look.h"
#include "view/paint.h"
#include "view/view.h"

// An endless map that repeats every 12 tiles, with a clear lane along y = 6.
static TileLayers pattern(TileMap *map, Tile tile) {
    (void)map;
    int x = floor_mod(tile.x, 12);
    int y = floor_mod(tile.y, 12);
    if (x == 3 && y == 3) return layers_of(TILE_LANTERN_LIT);
    if (x == 8 && y == 9) return layers_of(TILE_SPIKE);
    return layers_of(y < 2 && x > y * 3 ? TILE_WALL : TILE_FLOOR);
}

static const Palette *grey(const Stage *stage) {
    (void)stage;
    static const Palette GREY = {.material = "slate",
                                 .floor = 0x202020,
                                 .wall = 0x808080,
                                 .trim = 0xC0C0C0,
                                 .accent = 0x00FFFF};
    return &GREY;
}

static const Look LOOK = {.palette = grey};
static TileMap endless = {pattern};

typedef struct {
    Stage *stage;
    View *view;
    Frame frame;
} Rig;

static Rig rig_open(int x) {
    return (Rig){tray_open(&endless, place_centre((Tile){x, 6})),
                 view_create(),
                 {.alpha = 1, .seconds = TICK_SECONDS, .width = 390, .height = 844}};
}

static void rig_close(Rig *rig) {
    stage_destroy(rig->stage);
    view_destroy(rig->view);
}

static const DrawList *draw(Rig *rig) {
    return view_frame(rig->view, rig->stage, &LOOK, &rig->frame);
}

static const DrawList *step(Rig *rig, Input input) {
    stage_tick(rig->stage, input);
    view_tick(rig->view, rig->stage, &LOOK);
    return draw(rig);
}

static const DrawList *happen(Rig *rig, EventKind kind) {
    stage_tick(rig->stage, (Input){0});
    events_add(&rig->stage->events, (Event){kind, rig->stage->ball.mover.place, {1, 0}, 12});
    view_tick(rig->view, rig->stage, &LOOK);
    return draw(rig);
}

static bool is_wall(int x, int y) {
    return map_kind(&endless, (Tile){x, y}) == TILE_WALL;
}

static bool includes(Bounds bounds, int x, int y) {
    return x >= bounds.x && y >= bounds.y && x < bounds.x + bounds.width &&
           y < bounds.y + bounds.height;
}

// Keeps a copy as the renderer does, from the changed tiles alone.
static void the_window_holds_all_that_is_on_screen(int width, int height) {
    static TerrainTexel uploaded[TERRAIN_SIZE][TERRAIN_SIZE];
    static FieldTexel middles[TERRAIN_SIZE][TERRAIN_SIZE];
    memset(middles, 0, sizeof middles);
    memset(uploaded, 0, sizeof uploaded);
    Rig rig = rig_open(30);
    rig.frame.width = width;
    rig.frame.height = height;
    for (int tick = 0; tick < 400; tick++) {
        const DrawList *list = step(&rig, (Input){-INPUT_FULL});
        for (int i = 0; i < TERRAIN_SIZE * TERRAIN_SIZE; i++) {
            int x = i % TERRAIN_SIZE;
            int y = i / TERRAIN_SIZE;
            if (includes(list->terrain_changed, x, y)) uploaded[y][x] = list->terrain[y][x];
            if (includes(list->field_changed, x, y))
                middles[y][x] = list->field[y * FIELD_TEXELS + FIELD_TEXELS / 2]
                                           [x * FIELD_TEXELS + FIELD_TEXELS / 2];
        }

        // Shadows and the tops of walls are read from up to a tile and a half away.
        Vec2 reach = vec2_add(list->uniforms.reach, vec2(1.5F, 1.5F));
        Vec2 from = vec2_sub(list->uniforms.camera, reach);
        Vec2 to = vec2_add(list->uniforms.camera, reach);
        for (int y = (int)floorf(from.y); (float)y < to.y; y++) {
            for (int x = (int)floorf(from.x); (float)x < to.x; x++) {
                TerrainTexel texel =
                    uploaded[floor_mod(y, TERRAIN_SIZE)][floor_mod(x, TERRAIN_SIZE)];
                CHECK_EQUAL(texel.wall, is_wall(x, y) * 255);
                FieldTexel middle = middles[floor_mod(y, TERRAIN_SIZE)][floor_mod(x, TERRAIN_SIZE)];
                CHECK_EQUAL(middle.distance < 128, is_wall(x, y));
            }
        }
    }
    CHECK(tray_ball(rig.stage).x < 30 - TERRAIN_SIZE);
    rig_close(&rig);
}

static void a_still_scene_uploads_no_terrain(void) {
    Rig rig = rig_open(0);
    const DrawList *list = step(&rig, (Input){0});
    CHECK(list->terrain_changed.width > 0 && list->field_changed.width > 0);
    list = step(&rig, (Input){0});
    CHECK(list->terrain_changed.width == 0 && list->field_changed.width == 0);
    rig_close(&rig);
}

// A lantern's light is the widest thing that a tile holds.
static void nothing_pops_into_view(void) {
    Rig rig = rig_open(0);
    rig.frame = (Frame){.alpha = 1, .width = 2100, .height = 900};
    int arrivals = 0;
    float before = 1000;
    for (int tick = 0; tick < 600; tick++) {
        const DrawList *list = step(&rig, (Input){12});
        float foremost = -1000;
        const Uniforms *uniforms = &list->uniforms;
        for (int i = 0; i < (int)uniforms->light_count; i++)
            foremost = float_max(foremost,
                                 uniforms->light_spans[i].v[0] - uniforms->light_colours[i].v[3]);
        if (foremost > before + 1) {
            arrivals++;
            CHECK(foremost > list->uniforms.reach.x - 0.05F);
        }
        before = foremost;
    }
    CHECK(arrivals > 0);
    rig_close(&rig);
}

static void a_million_rooms_out_is_drawn_exactly_as_the_origin(void) {
    Rig near = rig_open(0);
    Rig far = rig_open(12 * 1000000);
    for (int tick = 0; tick < 90; tick++) {
        const DrawList *a = step(&near, (Input){90});
        const DrawList *b = step(&far, (Input){90});
        CHECK_EQUAL(a->quad_count, b->quad_count);
        CHECK(a->uniforms.camera.x == b->uniforms.camera.x);
        for (int i = 0; i < a->quad_count; i++) CHECK(a->quads[i].at.x == b->quads[i].at.x);
    }
    rig_close(&near);
    rig_close(&far);
}

static void a_tilt_shows_in_the_next_frame_unless_motion_is_reduced(void) {
    Rig rig = rig_open(0);
    Uniforms level = draw(&rig)->uniforms;
    rig.frame.tilt = vec2(1, 0);
    const Uniforms *tilted = &draw(&rig)->uniforms;
    CHECK(tilted->lean.x > level.lean.x + 0.04F && tilted->sun.x > level.sun.x + 0.04F);
    CHECK(happen(&rig, EVENT_HURT)->uniforms.ball.x != 0);

    rig.frame.reduced_motion = true;
    const Uniforms *calm = &happen(&rig, EVENT_HURT)->uniforms;
    CHECK(calm->lean.x == level.lean.x && calm->sun.x == level.sun.x && calm->ball.x == 0);
    rig_close(&rig);
}

static void every_event_shows_and_passes_and_none_covers_the_ball(void) {
    for (EventKind kind = 0; kind < EVENT_KIND_COUNT; kind++) {
        if (kind == EVENT_CUE || kind == EVENT_HEAP) continue; // They are heard, or told.
        Rig rig = rig_open(0);
        rig.frame.seconds = 0;
        int quiet = draw(&rig)->quad_count;
        const DrawList *list = happen(&rig, kind);
        CHECK_THAT(list->quad_count > quiet, "event %d shows nothing", kind);
        if (kind != EVENT_DEATH) CHECK_EQUAL(list->quads[list->quad_count - 1].finish, FINISH_BALL);
        for (int tick = 0; tick < 240; tick++) list = step(&rig, (Input){0});
        CHECK_EQUAL(list->quad_count, quiet);
        rig_close(&rig);
    }
}

static void a_safe_ball_never_blinks_out(void) {
    Rig rig = rig_open(0);
    for (rig.stage->ball.safe_ticks = BALL_SAFE_TICKS; rig.stage->ball.safe_ticks > 0;) {
        const DrawList *list = step(&rig, (Input){0});
        const Quad *ball = &list->quads[list->quad_count - 1];
        CHECK(ball->finish == FINISH_BALL && ball->colour[3] > 250);
    }
    rig_close(&rig);
}

static void the_top_of_the_ball_rolls_forward(void) {
    Rig rig = rig_open(0);
    const float *axis = draw(&rig)->uniforms.ball_axes[0].v;
    double before = atan2f(axis[0], axis[2]);
    for (int tick = 0; tick < 12; tick++) step(&rig, (Input){60});
    CHECK_NEAR(atan2f(axis[0], axis[2]) - before, (tray_ball(rig.stage).x - 0.5) / BALL_RADIUS,
               1e-3);
    rig_close(&rig);
}

static void an_arrival_cuts_to_the_ball_and_opens_from_dark(void) {
    Rig rig = rig_open(0);
    for (int tick = 0; tick < 90; tick++) step(&rig, (Input){INPUT_FULL});
    CHECK(draw(&rig)->uniforms.ball.x < -1);
    stage_put_ball(rig.stage, place_centre((Tile){600, 6}));
    view_tick(rig.view, rig.stage, &LOOK);
    const DrawList *list = draw(&rig);
    CHECK(vec2_length(list->uniforms.ball) == 0 && list->uniforms.iris < 3);
    for (int tick = 0; tick < 30; tick++) step(&rig, (Input){0});
    CHECK(list->uniforms.iris > vec2_length(list->uniforms.reach) + 5);
    rig_close(&rig);
}

static void the_atlas_has_a_cell_for_each_sprite(void) {
    Atlas atlas = atlas_decode();
    CHECK(atlas.texels);
    CHECK_EQUAL(atlas.count, SPRITE_COUNT - 1);
    CHECK_EQUAL(atlas.size % 4, 0); // GL expects each row to begin on a multiple of four bytes.
    free(atlas.texels);
}

int main(void) {
    the_window_holds_all_that_is_on_screen(900, 2100);
    the_window_holds_all_that_is_on_screen(2100, 900);
    the_window_holds_all_that_is_on_screen(5000, 100);
    a_still_scene_uploads_no_terrain();
    nothing_pops_into_view();
    a_million_rooms_out_is_drawn_exactly_as_the_origin();
    a_tilt_shows_in_the_next_frame_unless_motion_is_reduced();
    every_event_shows_and_passes_and_none_covers_the_ball();
    a_safe_ball_never_blinks_out();
    the_top_of_the_ball_rolls_forward();
    an_arrival_cuts_to_the_ball_and_opens_from_dark();
    the_atlas_has_a_cell_for_each_sprite();
}
