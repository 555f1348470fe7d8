#include "view/view.h"

#include <assert.h>

#include "base/memory.h"
#include "base/trig.h"
#include "view/ball_look.h"
#include "view/camera.h"
#include "view/effects.h"
#include "view/palette.h"
#include "view/scenery.h"
#include "view/terrain.h"
#include "view/thing_look.h"

// Tiles beyond the screen's edge that can still cast a shadow or a glow onto it.
enum { VIEW_MARGIN = 4 };

#define PALETTE_RATE 1.8F     // A second.
#define TILT_RATE 24.0F       // A second. It only rounds off the steps that keys make.
#define IRIS_RATE 0.045F      // The share of the way that it opens or closes each tick.
#define IRIS_RADIUS 26.0F     // Tiles, when it is open.
#define IRIS_CLOSING_TICKS 14 // It closes as a held ball's time runs out.
#define SHAKE_RATE 55.0F      // Radians a second.

// In CSS pixels.
#define LEVEL_RADIUS 21.0F
#define LEVEL_HEIGHT 52.0F // Of its middle, above the bottom of the screen.
// From the left of a wide screen, or from the top where danger comes from below.
#define LEVEL_INSET 92.0F

// In tiles: see `lean` and `sun` in view/shared.h.
static const Vec2 RESTING_LEAN = {0, -0.36F};
static const Vec2 SIDE_ON_LEAN = {0, 0.2F}; // Shows the surface that the ball stands on.
static const Vec2 RESTING_SUN = {0.36F, 0.44F};
#define LEAN_PER_TILT 0.22F
#define SUN_PER_TILT 0.2F

struct View {
    Camera camera;
    Effects effects;
    BallLook ball;
    Terrain terrain;
    const Palette *palette; // Whose material shows.
    bool begun;
    float iris; // From 0, shut, to 1.
    double seconds;
    Vec2 tilt;
    DrawList list;
};

View *view_create(void) {
    View *view = memory_take(1, sizeof(View));
    terrain_init(&view->terrain);
    return view;
}

void view_destroy(View *view) {
    free(view);
}

void view_reset(View *view) {
    view->begun = false;
}

static void cut(View *view, const Stage *stage, const Look *look) {
    camera_cut(&view->camera, stage, look);
    view->effects = (Effects){.random = view->effects.random};
    ball_look_reset(&view->ball);
    view->palette = palette_blend(&view->list, view->palette, look->palette(stage), 1);
    // A run may be shown before its first tick, so it begins in full view.
    view->iris = view->ball.presence = view->begun ? 0.2F : 1;
    view->begun = view->terrain.stale = true;
}

void view_tick(View *view, const Stage *stage, const Look *look) {
    bool arrived = !view->begun;
    for (int i = 0; i < stage->events.count; i++)
        arrived |= stage->events.list[i].kind == EVENT_ARRIVE;
    if (arrived)
        cut(view, stage, look);
    else
        camera_tick(&view->camera, stage, look);
    view->terrain.stale |= stage->events.count > 0;
    effects_tick(&view->effects, stage);
    ball_look_tick(&view->ball, stage, look);

    int held = stage->ball.held_ticks;
    view->iris = float_min(view->iris + IRIS_RATE, 1);
    if (held > 0 && (view->ball.sinking || view->ball.shattered))
        view->iris = float_min(view->iris, (float)held / IRIS_CLOSING_TICKS);
}

// Frames the scene: where the ball is on screen, and which tiles are round it.
static void aim(View *view, DrawContext *scene, const Look *look, const Frame *frame) {
    Uniforms *uniforms = &view->list.uniforms;
    const Mover *ball = &scene->stage->ball.mover;
    Vec2 offset = camera_offset(&view->camera, frame->alpha);
    if (!frame->reduced_motion) {
        Vec2 tremor = vec2(scene_wave(scene, SHAKE_RATE, 0), scene_wave(scene, SHAKE_RATE + 16, 0));
        offset = vec2_move(offset, tremor, view->effects.shake);
    }
    Vec2 reach = camera_reach(look, frame->width, frame->height);
    if (frame->plan) {
        offset = vec2_sub(frame->plan->middle, place_between((Place){0}, ball->place));
        reach = vec2_scale(vec2((float)frame->width, (float)frame->height),
                           0.5F / frame->plan->tile_pixels);
    }
    scene->anchor = vec2_scale(offset, -1);
    uniforms->ball = scene->ball = scene_mover(scene, ball);
    uniforms->reach = reach;
    uniforms->plan = frame->plan != NULL;
    uniforms->sharpness = (float)view->list.width / (2 * reach.x);

    Tile tile = ball->place.tile;
    Vec2 middle = vec2_add(ball->place.offset, offset);
    uniforms->camera = vec2_add(middle, vec2((float)floor_mod(tile.x, TERRAIN_PERIOD),
                                             (float)floor_mod(tile.y, TERRAIN_PERIOD)));
    scene->tiles = (Bounds){tile.x + (int)floorf(middle.x - reach.x) - VIEW_MARGIN,
                            tile.y + (int)floorf(middle.y - reach.y) - VIEW_MARGIN,
                            (int)(2 * reach.x) + 2 + 2 * VIEW_MARGIN,
                            (int)(2 * reach.y) + 2 + 2 * VIEW_MARGIN};
}

static void light(View *view, DrawContext *scene, const Look *look, const Frame *frame) {
    Uniforms *uniforms = &view->list.uniforms;
    view->tilt = vec2_lerp(view->tilt, frame->tilt, float_min(TILT_RATE * frame->seconds, 1));
    Vec2 tilt = frame->reduced_motion ? vec2(0, 0) : vec2_limit(view->tilt, 1);
    if (look->side_on) tilt.y = 0;
    uniforms->lean = vec2_move(look->side_on ? SIDE_ON_LEAN : RESTING_LEAN, tilt, LEAN_PER_TILT);
    uniforms->sun = vec2_move(RESTING_SUN, tilt, SUN_PER_TILT);
    uniforms->iris = IRIS_RADIUS * view->iris * view->iris + (view->iris < 1 ? 0 : IRIS_RADIUS);

    scene->palette = view->palette =
        palette_blend(&view->list, view->palette, look->palette(scene->stage),
                      float_min(PALETTE_RATE * frame->seconds, 1));
    uniforms->time = (float)fmod(view->seconds, TIME_PERIOD);
    uniforms->alarm = view->effects.alarm * 0.22F;
    palette_inks(uniforms, scene->inks);
}

static void paint_level(DrawContext *scene, const Look *look, Vec2 tilt, float density) {
    static const ModelShape VIAL[] = {
        {.radius = 1, .finish = FINISH_FLAT, .ink = INK_BLACK, .fade = 0.35F},
        {.radius = 1, .finish = FINISH_FLAT, .ink = INK_BRASS, .hollow = 0.05F, .fade = 0.3F},
        {.radius = 0.01F, .finish = FINISH_FLAT, .ink = INK_BRASS, .length = 0.96F, .fade = 0.3F},
        {.radius = 0.01F,
         .finish = FINISH_FLAT,
         .ink = INK_BRASS,
         .length = 0.96F,
         .fade = 0.3F,
         .turn = 0.25F},
        {.radius = 0.4F, .finish = FINISH_FLAT, .ink = INK_BRASS, .hollow = 0.04F, .fade = 0.45F},
        {0},
    };
    static const ModelShape BEAD[] = {
        {.radius = 0.24F, .finish = FINISH_ENAMEL, .ink = INK_WHITE, .fade = 0.15F}, {0}};
    const Uniforms *uniforms = &scene->list->uniforms;
    float radius = LEVEL_RADIUS * density / uniforms->sharpness;
    Stamp stamp = {{0, uniforms->reach.y - radius * (LEVEL_HEIGHT / LEVEL_RADIUS)},
                   .grow = radius - 1,
                   .bright = true};
    float inset = radius * (LEVEL_INSET / LEVEL_RADIUS);
    if (uniforms->reach.x > uniforms->reach.y)
        stamp.at.x = inset - uniforms->reach.x;
    else if (look->side_on)
        stamp.at.y = inset - uniforms->reach.y;
    paint(scene, VIAL, &stamp);
    stamp.at = vec2_move(stamp.at, vec2_limit(tilt, 1), radius * 0.58F);
    paint(scene, BEAD, &stamp);
}

// Not in the dark, and not on another level.
static bool ghost_shows(const Stage *stage, const Look *look, const Place *ghost) {
    if (!ghost || !look->cells) return ghost;
    Cell cell;
    look->cells(stage, (Tile){ghost->tile.x, ghost->tile.y}, 1, &cell);
    return cell.tile.node == ghost->tile.node && cell.light > UINT8_MAX / 2;
}

const DrawList *view_frame(View *view, const Stage *stage, const Look *look, const Frame *frame) {
    if (!view->begun) cut(view, stage, look);
    view->seconds += frame->seconds;
    DrawList *list = &view->list;
    list->width = int_max(frame->width, 1);
    list->height = int_max(frame->height, 1);
    list->plain = frame->plain;
    list->uniforms.light_count = 0;
    list->quad_count = list->quads_dropped = 0;

    DrawContext scene = {stage, frame->alpha, view->seconds, .list = list};
    aim(view, &scene, look, frame);
    light(view, &scene, look, frame);
    scene.on_floor = true;
    if (look->paint_floor) look->paint_floor(&scene);
    thing_looks_paint(&scene, look, PASS_FLOOR);
    scene.on_floor = false;
    terrain_paint(&view->terrain, &scene, look);
    thing_looks_paint(&scene, look, PASS_STANDING);
    if (look->paint_movers) look->paint_movers(&scene);
    if (!frame->reduced_motion && !frame->plain) scenery_paint_motes(&scene);
    effects_paint(&view->effects, &scene);
    scene.vital = true;
    ball_look_paint(&view->ball, &scene,
                    ghost_shows(stage, look, frame->ghost) ? frame->ghost : NULL);
    scene.vital = false;
    thing_looks_paint(&scene, look, PASS_OVERHEAD);
    if (look->paint_overhead) look->paint_overhead(&scene);
    scene.vital = true;
    paint_level(&scene, look, view->tilt, frame->density);
    assert(list->quads_dropped == 0);
    return list;
}
