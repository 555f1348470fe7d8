#include "things/foes/foe_look.h"

#define LARGER 0.15F // They are drawn this share larger than their models, to read on a phone.

// clang-format off
static const ModelShape HALO[] = {{.radius = 0.85F, .finish = FINISH_GLOW, .fade = 0.68F}, {0}};
static const ModelShape BEZEL[] = {
    {.radius = 0.15F, .ink = INK_BRASS, .bevel = 0.05F},
    {.radius = 0.11F, .finish = FINISH_FLAT, .ink = INK_BLACK},
    {0}};
static const ModelShape IRIS[] = {{.radius = 0.07F, .finish = FINISH_ENAMEL}, {0}};
static const ModelShape STEM[] = {{.radius = 0.03F, .ink = INK_STEEL, .x = 0.08F, .length = 0.1F}, {0}};
static const ModelShape BOW[] = {{.radius = 0.085F, .ink = INK_GOLD, .x = 0.24F, .hollow = 0.05F}, {0}};
static const ModelShape WORKS[] = {
    {.radius = 0.17F, .finish = FINISH_FLAT, .ink = INK_BLACK, .fade = 0.15F},
    {.radius = 0.16F, .ink = INK_GOLD, .hollow = 0.07F, .dashes = 8, .spin = 0.4F},
    {.radius = 0.11F, .ink = INK_GOLD, .hollow = 0.04F},
    {.radius = 0.04F, .ink = INK_STEEL},
    {0}};
static const ModelShape SHAFT_AND_HEAD[] = {
    {.radius = 0.4F, .finish = FINISH_GLOW, .ink = INK_HARM, .x = -0.2F, .length = 0.4F, .fade = 0.3F},
    {.radius = 0.04F, .ink = INK_STEEL, .x = -0.25F, .length = 0.25F},
    {.radius = 0.2F, .finish = FINISH_FACETS, .ink = INK_HARM, .sprite = SPRITE_BLADE, .length = 0.08F},
    {0}};
// clang-format on

Stamp foe_upright(DrawContext *scene, Stamp stamp, Ink ink) {
    stamp.angle = 0;
    stamp.bright = true;
    stamp.ink = ink;
    stamp.grow += LARGER;
    paint(scene, HALO, &stamp);
    return stamp;
}

void foe_paint_part(DrawContext *scene, const ModelShape *model, Stamp stamp, Vec2 by,
                    float angle) {
    stamp.at = vec2_move(stamp.at, by, 1 + stamp.grow);
    stamp.angle = angle;
    paint(scene, model, &stamp);
}

void foe_paint_lens(DrawContext *scene, Stamp stamp, Vec2 by, Ink iris) {
    stamp.ink = iris;
    foe_paint_part(scene, BEZEL, stamp, by, 0);
    Vec2 gaze = vec2_unit(vec2_sub(scene->ball, stamp.at));
    foe_paint_part(scene, IRIS, stamp, vec2_move(by, gaze, 0.04F), 0);
}

void foe_paint_key(DrawContext *scene, Stamp stamp, Vec2 by, float angle, float rate) {
    Vec2 across = vec2_scale(trig_direction(angle + PI / 2), 0.09F * scene_wave(scene, rate, 0));
    foe_paint_part(scene, STEM, stamp, by, angle);
    foe_paint_part(scene, BOW, stamp, vec2_add(by, across), angle);
    foe_paint_part(scene, BOW, stamp, vec2_sub(by, across), angle);
}

void foe_paint_works(DrawContext *scene, Stamp stamp, Vec2 by) {
    foe_paint_part(scene, WORKS, stamp, by, 0);
}

static void paint_dart(DrawContext *scene, const Thing *dart, Stamp stamp) {
    stamp.angle = dart->angle;
    stamp.bright = true;
    paint(scene, SHAFT_AND_HEAD, &stamp);
}

const ThingLook DART_LOOK = {{[PASS_STANDING] = paint_dart}};
