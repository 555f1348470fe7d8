// The Borer is drawn from the middle of its deck. There is only ever one, in a shaft with few other
// things, so it takes more than one thing's share of the draw list.
#include "things/foes/borer.h"
#include "things/foes/foe_look.h"

enum { DRILL_TIERS = 5 };

// clang-format off
static const ModelShape HULL[] = {
    {.radius = 1.55F, .ink = INK_BRASS, .y = 1.6F, .length = 2.95F, .square = 0.75F, .bevel = 0.25F, .shadow = 0.6F},
    {.radius = 1.05F, .finish = FINISH_FLAT, .ink = INK_BLACK, .y = 1.75F, .length = 3.1F, .square = 0.6F},
    {.radius = 1, .finish = FINISH_GLOW, .ink = INK_FLAME, .y = 1.9F, .length = 2.6F, .fade = 0.45F},
    {.radius = 0.24F, .ink = INK_IRON, .y = 0.2F, .length = 4.3F, .square = 1, .bevel = 0.07F},
    {0}};
static const ModelShape VENT[] = {
    {.radius = 0.14F, .ink = INK_BRASS, .y = 0.13F, .length = 0.26F, .square = 0.7F, .bevel = 0.05F},
    {.radius = 0.05F, .finish = FINISH_FLAT, .ink = INK_BLACK, .y = 0.1F, .length = 0.24F},
    {.radius = 0.07F, .ink = INK_STEEL, .y = 2.96F},
    {0}};
static const ModelShape WHEEL[] = {
    {.radius = 0.9F, .hollow = 0.25F, .bevel = 0.04F, .dashes = 14},
    {.radius = 0.74F, .hollow = 0.16F, .bevel = 0.06F},
    {.radius = 0.06F, .length = 0.58F},
    {.radius = 0.06F, .length = 0.58F, .turn = 0.25F},
    {.radius = 0.18F, .ink = INK_IRON},
    {0}};
static const ModelShape FACE[] = {
    {.radius = 1.2F, .ink = INK_BRASS, .bevel = 0.16F, .shadow = 0.3F},
    {.radius = 1.02F, .ink = INK_STEEL, .hollow = 0.12F, .dashes = 24},
    {.radius = 0.86F, .finish = FINISH_FLAT, .ink = INK_BLACK},
    {0}};
static const ModelShape EYE[] = {
    {.radius = 0.9F, .finish = FINISH_GLOW, .fade = 0.4F},
    {.radius = 0.52F, .finish = FINISH_ENAMEL},
    {.radius = 0.36F, .finish = FINISH_FLAT, .ink = INK_BLACK, .length = -0.25F},
    {0}};
static const ModelShape TIER[] = {{.radius = 0.34F, .finish = FINISH_FACETS, .square = 0.6F, .bevel = 0.3F, .shadow = 0.3F}, {0}};
static const ModelShape DRILL_POINT[] = {{.radius = 0.6F, .finish = FINISH_FACETS, .ink = INK_STEEL, .sprite = SPRITE_BLADE, .turn = 0.25F}, {0}};
static const ModelShape HEART[] = {
    {.radius = 1, .finish = FINISH_GLOW, .ink = INK_JADE, .fade = 0.3F},
    {.radius = 0.45F, .finish = FINISH_ENAMEL, .ink = INK_JADE, .sprite = SPRITE_HEART, .bevel = 0.16F},
    {0}};
static const ModelShape HATCH[] = {
    {.radius = 0.64F, .ink = INK_STEEL, .sprite = SPRITE_DOME, .x = 0.6F, .y = -0.28F, .bevel = 0.25F, .shadow = 0.3F},
    {.radius = 0.09F, .ink = INK_BRASS},
    {0}};
static const ModelShape CARRIAGE[] = {{.radius = 0.12F, .ink = INK_GOLD, .y = 0.1F, .length = 0.6F, .square = 0.6F}, {0}};
// clang-format on

// A stepped cone, whose steps rock as a thread does when it turns.
static void paint_drill(DrawContext *scene, Stamp stamp, float rate) {
    foe_paint_part(scene, DRILL_POINT, stamp, vec2(0, 3.5F + 0.6F * DRILL_TIERS), 0);
    for (int tier = DRILL_TIERS - 1; tier >= 0; tier--) {
        stamp.extend.x = 3.5F - 0.75F * (float)tier;
        stamp.ink = tier & 1 ? INK_IRON : INK_STEEL;
        foe_paint_part(scene, TIER, stamp, vec2(0, 3.4F + 0.6F * (float)tier),
                       0.06F * scene_wave(scene, rate, (float)tier));
    }
}

static void paint_body(DrawContext *scene, const Thing *borer, Stamp stamp) {
    bool racing = borer->phase == BORER_BORING || borer->phase == BORER_DYING;
    float turned = TAU * scene_cycle(scene, racing ? 1.5F : 0.15F);
    paint_drill(scene, stamp, racing ? 40 : 4);
    paint(scene, HULL, &stamp);
    for (int column = -BORER_WIDTH / 2; column <= BORER_WIDTH / 2; column++)
        foe_paint_part(scene, VENT, stamp, vec2((float)column, 0), 0);
    for (int side = -1; side <= 1; side += 2) {
        stamp.ink = INK_STEEL;
        foe_paint_part(scene, WHEEL, stamp, vec2((float)side * 3.2F, 1.75F), (float)side * turned);
        stamp.ink = INK_GOLD;
        foe_paint_part(scene, WHEEL, stamp, vec2((float)side * 1.6F, 1.75F), (float)-side * turned);
    }
    Vec2 face = vec2(0, 1.75F);
    Vec2 gaze = vec2_unit(vec2_sub(scene->ball, vec2_add(stamp.at, face)));
    foe_paint_part(scene, FACE, stamp, face, turned);
    stamp.ink = borer->phase == BORER_ATTACKING ? INK_HARM : INK_FLAME;
    foe_paint_part(scene, EYE, stamp, vec2_move(face, gaze, 0.28F), 0);
}

static void paint_borer(DrawContext *scene, const Thing *borer, Stamp stamp) {
    float dying = borer->phase == BORER_DYING ? (float)borer->ticks / BORER_DYING_TICKS : 0;
    stamp.angle = 0;
    stamp.bright = true;
    stamp.at.y += 1 - borer->def.at.offset.y + 0.1F * dying * scene_wave(scene, 50, 0);
    Stamp body = stamp;
    body.at.x = scene_place(scene, borer->def.at).x;
    body.flash = float_max(stamp.flash * 0.3F * borer->extent, 0.6F * dying * dying);
    paint_body(scene, borer, body);

    Stamp heart = stamp;
    heart.grow = borer->extent - 1 + 0.08F * borer->extent * scene_wave(scene, 9, 0);
    heart.at.y -= 0.4F;
    if (borer->extent > 0) paint(scene, HEART, &heart);
    paint_glow(scene, heart.at, 3, INK_JADE, 0.6F * borer->extent);
    paint(scene, CARRIAGE, &stamp);
    stamp.flash = 0;
    foe_paint_part(scene, HATCH, stamp, vec2(-0.6F, 0), -2.2F * borer->extent);
}

const ThingLook BORER_LOOK = {{[PASS_STANDING] = paint_borer}, .reach = 9};
