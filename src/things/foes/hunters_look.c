#include "things/foes/foe_look.h"

#define SIGHT_LINE 9.0F // Tiles.

// clang-format off
static const ModelShape WING[] = {
    {.radius = 0.33F, .finish = FINISH_FACETS, .ink = INK_BRASS, .sprite = SPRITE_WING, .x = 0.38F, .bevel = 0.05F, .shadow = 0.4F},
    {.radius = 0.25F, .finish = FINISH_ENAMEL, .sprite = SPRITE_WING, .x = 0.37F, .bevel = 0.05F},
    {.radius = 0.06F, .ink = INK_STEEL, .x = 0.14F},
    {0}};
static const ModelShape BAT_BODY[] = {
    {.radius = 0.11F, .finish = FINISH_FACETS, .ink = INK_BRASS, .sprite = SPRITE_BLADE, .x = -0.14F, .y = -0.24F, .turn = -0.29F},
    {.radius = 0.11F, .finish = FINISH_FACETS, .ink = INK_BRASS, .sprite = SPRITE_BLADE, .x = 0.14F, .y = -0.24F, .turn = -0.21F},
    {.radius = 0.1F, .finish = FINISH_FACETS, .ink = INK_HARM, .sprite = SPRITE_BLADE, .x = -0.09F, .y = 0.28F, .length = 0.04F, .turn = 0.25F},
    {.radius = 0.1F, .finish = FINISH_FACETS, .ink = INK_HARM, .sprite = SPRITE_BLADE, .x = 0.09F, .y = 0.28F, .length = 0.04F, .turn = 0.25F},
    {.radius = 0.25F, .ink = INK_STEEL, .hollow = 0.1F, .dashes = 10, .spin = 0.3F},
    {.radius = 0.2F, .ink = INK_IRON},
    {0}};

static const ModelShape CLOCK_CASE[] = {
    {.radius = 0.02F, .ink = INK_STEEL, .x = -0.14F, .y = 0.45F, .length = 0.16F, .turn = 0.25F},
    {.radius = 0.06F, .ink = INK_BRASS, .x = -0.14F, .y = 0.62F, .length = 0.05F, .turn = 0.25F},
    {.radius = 0.36F, .finish = FINISH_MATTE, .ink = INK_WOOD, .length = -0.04F, .square = 0.9F, .bevel = 0.06F, .shadow = 0.4F},
    {.radius = 0.06F, .ink = INK_BRASS, .x = -0.2F, .y = -0.37F, .length = 0.24F, .square = 1, .turn = -0.1F},
    {.radius = 0.06F, .ink = INK_BRASS, .x = 0.2F, .y = -0.37F, .length = 0.24F, .square = 1, .turn = 0.1F},
    {.radius = 0.24F, .ink = INK_BRASS, .bevel = 0.04F},
    {.radius = 0.2F, .finish = FINISH_FLAT, .ink = INK_BLACK},
    {0}};
static const ModelShape PENDULUM_BOB[] = {
    {.radius = 0.018F, .ink = INK_BRASS, .x = 0.17F, .length = 0.17F},
    {.radius = 0.09F, .ink = INK_GOLD, .x = 0.38F},
    {0}};
static const ModelShape BEAK[] = {
    {.radius = 0.14F, .finish = FINISH_FACETS, .ink = INK_HARM, .sprite = SPRITE_BLADE, .x = 0.24F, .length = 0.08F}, {0}};
static const ModelShape SIGHT[] = {{.radius = 0.03F, .finish = FINISH_FLAT, .ink = INK_HARM}, {0}};

static const ModelShape ALARM_CLOCK[] = {
    {.radius = 0.18F, .ink = INK_GOLD, .sprite = SPRITE_DOME, .x = -0.25F, .y = -0.33F, .turn = -0.1F},
    {.radius = 0.18F, .ink = INK_GOLD, .sprite = SPRITE_DOME, .x = 0.25F, .y = -0.33F, .turn = 0.1F},
    {.radius = 0.04F, .ink = INK_STEEL, .x = -0.22F, .y = 0.33F, .length = 0.07F, .turn = 0.36F},
    {.radius = 0.04F, .ink = INK_STEEL, .x = 0.22F, .y = 0.33F, .length = 0.07F, .turn = 0.14F},
    {.radius = 0.35F, .finish = FINISH_ENAMEL, .ink = INK_HARM, .shadow = 0.4F},
    {.radius = 0.26F, .finish = FINISH_FLAT, .ink = INK_WHITE},
    {.radius = 0.24F, .finish = FINISH_FLAT, .ink = INK_BLACK, .hollow = 0.05F, .dashes = 12, .fade = 0.3F},
    {.radius = 0.025F, .finish = FINISH_FLAT, .ink = INK_BLACK, .y = -0.06F, .length = 0.06F, .turn = 0.25F},
    {0}};
static const ModelShape CLOCK_HAND[] = {{.radius = 0.022F, .finish = FINISH_FLAT, .ink = INK_BLACK, .x = 0.09F, .length = 0.1F}, {0}};
static const ModelShape BLAST_RING[] = {
    {.radius = ALARM_REACH, .finish = FINISH_FLAT, .ink = INK_HARM, .hollow = 0.06F, .dashes = 28, .spin = 0.05F},
    {.radius = ALARM_REACH, .finish = FINISH_FLAT, .ink = INK_HARM, .fade = 0.85F},
    {0}};

static const ModelShape THREAD[] = {{.radius = 0.015F, .finish = FINISH_FLAT, .ink = INK_WHITE, .fade = 0.4F}, {0}};
static const ModelShape JOINTED_LEG[] = {
    {.radius = 0.03F, .ink = INK_BRASS, .x = 0.28F, .length = 0.14F},
    {.radius = 0.045F, .ink = INK_STEEL, .x = 0.45F},
    {.radius = 0.04F, .finish = FINISH_FACETS, .ink = INK_STEEL, .sprite = SPRITE_BLADE, .x = 0.56F, .length = 0.1F},
    {0}};
static const ModelShape SPOOL[] = {
    {.radius = 0.11F, .finish = FINISH_FACETS, .ink = INK_HARM, .sprite = SPRITE_BLADE, .x = -0.08F, .y = 0.4F, .length = 0.05F, .turn = 0.25F},
    {.radius = 0.11F, .finish = FINISH_FACETS, .ink = INK_HARM, .sprite = SPRITE_BLADE, .x = 0.08F, .y = 0.4F, .length = 0.05F, .turn = 0.25F},
    {.radius = 0.26F, .ink = INK_BRASS, .y = -0.14F, .shadow = 0.5F},
    {0}};
// clang-format on

static void paint_bat(DrawContext *scene, const Thing *foe, Stamp stamp) {
    bool awake = foe->ticks > 0;
    float beat = scene_wave(scene, awake ? 19 : 4, foe_phase(foe));
    float droop = awake ? 0.6F * beat - 0.1F : 0.2F * beat + 0.6F;
    stamp.at.y -= 0.04F * beat;
    stamp = foe_upright(scene, stamp, INK_VIOLET);
    foe_paint_part(scene, WING, stamp, vec2(0.08F, 0), droop);
    foe_paint_part(scene, WING, stamp, vec2(-0.08F, 0), PI - droop);
    paint(scene, BAT_BODY, &stamp);
    foe_paint_lens(scene, stamp, vec2(0, 0), awake ? INK_HARM : INK_IRON);
}

// The bird comes out of its clock as it aims.
static void paint_cuckoo(DrawContext *scene, const Thing *foe, Stamp stamp) {
    bool aiming = foe->ticks > 0 && foe->ticks < CUCKOO_AIMING_TICKS;
    float angle = foe->ticks > 0 ? foe->angle : stamp.angle;
    float wound = aiming ? (float)foe->ticks / CUCKOO_AIMING_TICKS : 0;
    Vec2 aim = trig_direction(angle);
    if (aiming)
        paint_between(scene, SIGHT, stamp.at, vec2_move(stamp.at, aim, SIGHT_LINE),
                      (Stamp){.fade = 0.5F - wound / 2, .bright = true});
    stamp = foe_upright(scene, stamp, INK_FLAME);
    foe_paint_part(scene, PENDULUM_BOB, stamp, vec2(0.08F, 0.3F),
                   PI / 2 + 0.35F * scene_wave(scene, 6, foe_phase(foe)));
    paint(scene, CLOCK_CASE, &stamp);
    Vec2 bird = vec2_scale(aim, float_min(wound, 0.25F));
    foe_paint_part(scene, BEAK, stamp, bird, angle);
    foe_paint_lens(scene, stamp, bird, aiming ? INK_HARM : INK_WHITE);
}

// While it rings, it shows how far its blast will reach.
static void paint_alarm(DrawContext *scene, const Thing *foe, Stamp stamp) {
    float burnt = (float)foe->ticks / ALARM_FUSE_TICKS;
    if (foe->health > 0)
        paint(scene, BLAST_RING,
              &(Stamp){stamp.at, .fade = foe->ticks > 0 ? 0.4F - 0.4F * burnt : 0.8F,
                       .bright = true});
    stamp = foe_upright(scene, stamp, INK_HARM);
    stamp.angle = foe->ticks > 0 ? 0.25F * scene_wave(scene, 50, 0)
                                 : 0.1F * scene_wave(scene, 3, foe_phase(foe));
    stamp.grow += 0.2F * burnt;
    paint(scene, ALARM_CLOCK, &stamp);
    foe_paint_part(scene, CLOCK_HAND, stamp, vec2(0, 0), TAU * (0.75F * burnt));
}

static void paint_spider(DrawContext *scene, const Thing *foe, Stamp stamp) {
    bool awake = foe->ticks > 0;
    Vec2 anchor = vec2_add(scene_place(scene, foe->def.at), vec2(0, -1.5F));
    paint_between(scene, THREAD, anchor, stamp.at, (Stamp){.fade = stamp.fade, .bright = true});
    stamp = foe_upright(scene, stamp, awake ? INK_HARM : INK_VIOLET);
    for (int leg = 0; leg < 3; leg++) {
        float stride = 0.2F * scene_wave(scene, awake ? 22 : 2, (float)leg * 2);
        float spread = 0.6F * (float)leg - 0.45F + stride;
        foe_paint_part(scene, JOINTED_LEG, stamp, vec2(0, 0), spread);
        foe_paint_part(scene, JOINTED_LEG, stamp, vec2(0, 0), PI - spread);
    }
    paint(scene, SPOOL, &stamp);
    foe_paint_works(scene, stamp, vec2(0, -0.15F));
    foe_paint_lens(scene, stamp, vec2(0, 0.19F), awake ? INK_HARM : INK_VIOLET);
}

const ThingLook BAT_LOOK = {{[PASS_STANDING] = paint_bat}};
const ThingLook CUCKOO_LOOK = {{[PASS_STANDING] = paint_cuckoo}, .reach = SIGHT_LINE};
const ThingLook ALARM_LOOK = {{[PASS_STANDING] = paint_alarm}, .reach = 3};
const ThingLook SPIDER_LOOK = {{[PASS_STANDING] = paint_spider}, .reach = 24};
