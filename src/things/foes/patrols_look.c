#include "things/foes/foe_look.h"

// clang-format off
static const ModelShape CHAIN[] = {
    {.radius = 0.022F, .ink = INK_STEEL, .x = 0.15F, .length = 0.15F},
    {.radius = 0.07F, .finish = FINISH_FACETS, .ink = INK_BRASS, .sprite = SPRITE_CRYSTAL, .x = 0.36F, .length = 0.04F},
    {0}};
static const ModelShape BELL_JAR[] = {
    {.radius = 0.05F, .ink = INK_BRASS, .y = -0.27F},
    {.radius = 0.43F, .finish = FINISH_ENAMEL, .sprite = SPRITE_DOME, .bevel = 0.2F, .shadow = 0.4F},
    {.radius = 0.06F, .ink = INK_BRASS, .y = 0.24F, .length = 0.4F, .square = 0.5F},
    {0}};

static const ModelShape LEG[] = {{.radius = 0.04F, .ink = INK_STEEL, .x = 0.1F, .length = 0.1F}, {0}};
static const ModelShape JAWS[] = {
    {.radius = 0.13F, .finish = FINISH_FACETS, .ink = INK_HARM, .sprite = SPRITE_BLADE, .x = 0.22F, .y = -0.08F, .length = 0.06F, .turn = -0.04F},
    {.radius = 0.13F, .finish = FINISH_FACETS, .ink = INK_HARM, .sprite = SPRITE_BLADE, .x = 0.22F, .y = 0.08F, .length = 0.06F, .turn = 0.04F},
    {0}};
static const ModelShape WING_CASE[] = {
    {.radius = 0.42F, .ink = INK_BRASS, .sprite = SPRITE_DOME, .bevel = 0.1F, .shadow = 0.3F},
    {.radius = 0.33F, .finish = FINISH_ENAMEL, .sprite = SPRITE_DOME, .y = 0.02F, .bevel = 0.15F},
    {.radius = 0.045F, .ink = INK_BRASS, .y = 0.2F, .length = 0.38F},
    {0}};

static const ModelShape SAW[] = {
    {.radius = 0.4F, .finish = FINISH_FACETS, .ink = INK_HARM, .sprite = SPRITE_BURR, .fade = 0.25F, .spin = -0.22F},
    {.radius = 0.5F, .finish = FINISH_FACETS, .ink = INK_HARM, .sprite = SPRITE_BURR, .shadow = 0.4F, .spin = 0.22F},
    {.radius = 0.28F, .ink = INK_BRASS, .hollow = 0.1F, .dashes = 10, .spin = -0.3F},
    {.radius = 0.22F, .ink = INK_IRON},
    {0}};

static const ModelShape PADDLE[] = {{.radius = 0.08F, .ink = INK_BRASS, .x = 0.14F, .length = 0.1F}, {0}};
static const ModelShape MIRROR_SHELL[] = {
    {.radius = 0.5F, .ink = INK_STEEL, .sprite = SPRITE_DOME, .bevel = 0.25F, .shadow = 0.4F},
    {.radius = 0.11F, .finish = FINISH_FACETS, .ink = INK_WHITE, .y = -0.07F, .square = 0.8F},
    {.radius = 0.09F, .finish = FINISH_FACETS, .ink = INK_WHITE, .x = -0.26F, .y = 0.07F, .square = 0.8F, .turn = -0.1F},
    {.radius = 0.09F, .finish = FINISH_FACETS, .ink = INK_WHITE, .x = 0.26F, .y = 0.07F, .square = 0.8F, .turn = 0.1F},
    {.radius = 0.06F, .ink = INK_BRASS, .y = 0.25F, .length = 0.46F},
    {0}};

// It faces away from its wall.
static const ModelShape RACK_AND_SPRING[] = {
    {.radius = 0.48F, .finish = FINISH_FACETS, .ink = INK_HARM, .sprite = SPRITE_BURR, .shadow = 0.3F},
    {.radius = 0.5F, .ink = INK_IRON, .x = -0.33F, .length = -0.4F},
    {.radius = 0.33F, .ink = INK_STEEL, .bevel = 0.08F},
    {.radius = 0.27F, .finish = FINISH_FLAT, .ink = INK_BLACK},
    {.radius = 0.27F, .ink = INK_GOLD, .sprite = SPRITE_SPIRAL, .spin = 0.3F},
    {0}};

static const ModelShape QUILLS[] = {
    {.radius = 0.8F, .finish = FINISH_FACETS, .ink = INK_HARM, .sprite = SPRITE_BURR, .shadow = 0.3F},
    {.radius = 0.68F, .finish = FINISH_FACETS, .ink = INK_HARM, .sprite = SPRITE_BURR, .turn = 0.06F},
    {0}};
static const ModelShape FIN[] = {
    {.radius = 0.17F, .finish = FINISH_FACETS, .ink = INK_BRASS, .sprite = SPRITE_BLADE, .x = -0.12F}, {0}};
static const ModelShape BLADDER[] = {
    {.radius = 0.3F, .finish = FINISH_ENAMEL, .shadow = 0.4F},
    {.radius = 0.31F, .ink = INK_BRASS, .hollow = 0.04F},
    {.radius = 0.31F, .ink = INK_BRASS, .length = -0.16F, .hollow = 0.03F},
    {0}};
// clang-format on

static float way_of(const Thing *foe) {
    return foe->mover.moved.x < 0 ? -1 : 1;
}

// A bell jar of works, with plumb bobs for tendrils.
static void paint_jelly(DrawContext *scene, const Thing *foe, Stamp stamp) {
    float pulse = scene_wave(scene, 4, foe_phase(foe));
    stamp.at.y += 0.05F * pulse;
    stamp = foe_upright(scene, stamp, INK_SKY);
    for (int i = 0; i < 4; i++) {
        float across = ((float)i - 1.5F) * 0.2F;
        float sway = 0.3F * scene_wave(scene, 4, foe_phase(foe) + (float)i) - across * pulse;
        foe_paint_part(scene, CHAIN, stamp, vec2(across, 0.22F), PI / 2 + sway);
    }
    paint(scene, BELL_JAR, &stamp);
    foe_paint_works(scene, stamp, vec2(0, 0.02F));
}

static void paint_head(DrawContext *scene, Stamp stamp, Vec2 by, float nod) {
    foe_paint_part(scene, JAWS, stamp, by, (by.x < 0 ? PI : 0) + nod);
    foe_paint_lens(scene, stamp, by, INK_WHITE);
}

static void paint_beetle(DrawContext *scene, const Thing *foe, Stamp stamp) {
    float way = way_of(foe);
    stamp.at.y -= 0.05F;
    stamp = foe_upright(scene, stamp, INK_JADE);
    for (int i = -1; i <= 1; i++) {
        float stride = 0.6F * scene_wave(scene, 12, foe_phase(foe) + (float)i * 2);
        foe_paint_part(scene, LEG, stamp, vec2((float)i * 0.24F - way * 0.08F, 0.12F),
                       PI / 2 + stride);
    }
    float nod = 0.12F * scene_wave(scene, 6, foe_phase(foe));
    foe_paint_key(scene, stamp, vec2(way * -0.25F, -0.22F), -PI / 2 - way * 0.6F, 6);
    foe_paint_part(scene, WING_CASE, stamp, vec2(way * -0.1F, -0.08F), nod / 3);
    paint_head(scene, stamp, vec2(way * 0.34F, 0.04F), nod);
}

static void paint_urchin(DrawContext *scene, const Thing *foe, Stamp stamp) {
    stamp.grow += 0.05F * scene_wave(scene, 7, foe_phase(foe)) - (foe->health == 1 ? 0.12F : 0);
    stamp = foe_upright(scene, stamp, INK_HARM);
    paint(scene, SAW, &stamp);
    foe_paint_lens(scene, stamp, vec2(0, 0), INK_WHITE);
}

static void paint_tortoise(DrawContext *scene, const Thing *foe, Stamp stamp) {
    float way = way_of(foe);
    float stroke = 0.6F * scene_wave(scene, 6, foe_phase(foe));
    stamp = foe_upright(scene, stamp, INK_WHITE);
    foe_paint_part(scene, PADDLE, stamp, vec2(-0.25F, 0.15F), PI / 2 + stroke);
    foe_paint_part(scene, PADDLE, stamp, vec2(0.25F, 0.15F), PI / 2 - stroke);
    foe_paint_key(scene, stamp, vec2(way * -0.45F, 0.12F), way < 0 ? 0 : PI, 6);
    foe_paint_part(scene, MIRROR_SHELL, stamp, vec2(0, -0.08F), 0);
    paint_head(scene, stamp, vec2(way * 0.5F, 0.14F), stroke / 5);
}

// Its shell is a mainspring.
static void paint_snail(DrawContext *scene, const Thing *foe, Stamp stamp) {
    float facing = stamp.angle;
    stamp = foe_upright(scene, stamp, INK_HARM);
    foe_paint_part(scene, RACK_AND_SPRING, stamp, vec2(0, 0), facing);
    Vec2 head = vec2(-0.26F * trig_cos(facing), foe->mover.moved.y < 0 ? -0.52F : 0.52F);
    foe_paint_lens(scene, stamp, head, INK_WHITE);
}

static void paint_puffer(DrawContext *scene, const Thing *foe, Stamp stamp) {
    float way = way_of(foe);
    stamp = foe_upright(scene, stamp, foe->armoured ? INK_HARM : INK_LEAF);
    Stamp quills = stamp;
    quills.grow += 0.6F * (foe->extent - 1);
    if (foe->extent > 0) paint(scene, QUILLS, &quills);
    stamp.ink = INK_LEAF;
    stamp.grow += 0.45F * foe->extent;
    foe_paint_part(scene, FIN, stamp, vec2(way * -0.3F, 0),
                   (way < 0 ? PI : 0) + 0.4F * scene_wave(scene, 9, foe_phase(foe)));
    foe_paint_key(scene, stamp, vec2(0, -0.22F), -PI / 2, 5);
    paint(scene, BLADDER, &stamp);
    foe_paint_lens(scene, stamp, vec2(way * 0.14F, -0.02F), INK_WHITE);
}

const ThingLook JELLY_LOOK = {{[PASS_STANDING] = paint_jelly}};
const ThingLook BEETLE_LOOK = {{[PASS_STANDING] = paint_beetle}};
const ThingLook URCHIN_LOOK = {{[PASS_STANDING] = paint_urchin}};
const ThingLook TORTOISE_LOOK = {{[PASS_STANDING] = paint_tortoise}};
const ThingLook SNAIL_LOOK = {{[PASS_STANDING] = paint_snail}};
const ThingLook PUFFER_LOOK = {{[PASS_STANDING] = paint_puffer}};
