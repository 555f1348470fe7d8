#include "things/optics.h"
#include "view/thing_look.h"

static void paint_mirror(DrawContext *scene, const Thing *mirror, Stamp stamp) {
    static const ModelShape FOOT[] = {
        {.radius = 0.3F, .ink = INK_BRASS, .bevel = 0.06F, .shadow = 0.15F}, {0}};
    static const ModelShape PENDULUM[] = {
        {.radius = 0.45F, .ink = INK_STEEL, .hollow = 0.07F, .dashes = 16},
        {.radius = 0.045F, .ink = INK_STEEL, .x = 0.45F, .length = 0.4F, .shadow = 0.2F},
        {.radius = 0.2F, .ink = INK_STEEL, .x = 0.95F, .shadow = 0.25F},
        {.radius = 0.22F, .ink = INK_STEEL, .bevel = 0.06F},
        {0},
    };
    static const ModelShape GLASS[] = {
        {.radius = 0.11F,
         .finish = FINISH_ENAMEL,
         .ink = INK_SKY,
         .length = MIRROR_HALF_WIDTH - 0.14F,
         .square = 0.8F,
         .height = 0.5F,
         .shadow = 0.6F},
        {.radius = 0.035F,
         .finish = FINISH_FLAT,
         .ink = INK_WHITE,
         .length = MIRROR_HALF_WIDTH - 0.1F,
         .z = 0.5F},
        {.radius = 0.12F, .ink = INK_BRASS, .x = MIRROR_HALF_WIDTH - 0.05F, .z = 0.5F},
        {.radius = 0.12F, .ink = INK_BRASS, .x = 0.05F - MIRROR_HALF_WIDTH, .z = 0.5F},
        {0},
    };
    stamp.angle += mirror->angle;
    paint(scene, mirror->def.options[MIRROR_SWING] ? PENDULUM : FOOT, &stamp);
    stamp.angle = mirror_glass_angle(mirror);
    paint(scene, GLASS, &stamp);
}

const ThingLook MIRROR_LOOK = {{[PASS_STANDING] = paint_mirror}};
