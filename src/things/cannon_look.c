#include "things/cannon.h"
#include "things/signal_look.h"

#define HEIGHT 0.35F
#define RECOIL 0.3F // Tiles.
enum { WARNING_MARKS = 4 };

// Before it fires, marks run out along its line.
static void paint_warning(DrawContext *scene, const Thing *cannon, Stamp stamp) {
    static const ModelShape MARK[] = {
        {.radius = 0.2F, .finish = FINISH_FLAT, .ink = INK_HARM, .sprite = SPRITE_ARROW}, {0}};
    for (int i = 0; (float)i < cannon->extent * WARNING_MARKS; i++) {
        Vec2 at = vec2_move(stamp.at, side_vector(cannon->def.facing), 1.1F + 0.7F * (float)i);
        paint(scene, MARK,
              &(Stamp){at, stamp.angle, .fade = 0.15F * (float)(i + 1), .bright = true});
    }
}

static void paint_cannon(DrawContext *scene, const Thing *cannon, Stamp stamp) {
    static const ModelShape CARRIAGE[] = {{.radius = 0.36F,
                                           .finish = FINISH_MATTE,
                                           .ink = INK_WOOD,
                                           .x = -0.1F,
                                           .square = 0.8F,
                                           .bevel = 0.05F,
                                           .height = HEIGHT,
                                           .shadow = 0.6F},
                                          {.radius = 0.08F,
                                           .ink = INK_IRON,
                                           .x = -0.05F,
                                           .y = -0.4F,
                                           .length = 0.22F,
                                           .square = 0.7F,
                                           .z = HEIGHT},
                                          {.radius = 0.08F,
                                           .ink = INK_IRON,
                                           .x = -0.05F,
                                           .y = 0.4F,
                                           .length = 0.22F,
                                           .square = 0.7F,
                                           .z = HEIGHT},
                                          {0}};
    static const ModelShape BARREL[] = {
        {.radius = 0.21F, .ink = INK_BRASS, .x = 0.2F, .length = 0.2F, .square = 0.5F, .z = HEIGHT},
        {.radius = 0.29F, .ink = INK_BRASS, .x = -0.13F, .length = 0.05F, .z = HEIGHT},
        {.radius = 0.28F,
         .ink = INK_BRASS,
         .x = 0.54F,
         .length = -0.18F,
         .square = 0.5F,
         .z = HEIGHT},
        {.radius = 0.2F,
         .finish = FINISH_FLAT,
         .ink = INK_BLACK,
         .x = 0.58F,
         .length = -0.14F,
         .z = HEIGHT},
        {0}};
    static const ModelShape HEAT[] = {
        {.radius = 0.5F, .finish = FINISH_GLOW, .ink = INK_HARM, .x = 0.58F, .z = HEIGHT}, {0}};
    static const ModelShape FLASH[] = {{.radius = 0.6F,
                                        .finish = FINISH_LIGHT,
                                        .ink = INK_FLAME,
                                        .sprite = SPRITE_SPARKLE,
                                        .x = 0.95F},
                                       {0}};
    float kick = (float)cannon->ticks / CANNON_RECOIL_TICKS;
    paint(scene, CARRIAGE, &stamp);
    Stamp barrel = stamp;
    barrel.at = vec2_move(stamp.at, side_vector(cannon->def.facing), -RECOIL * kick * kick);
    barrel.grow = 0.12F * cannon->extent;
    paint(scene, BARREL, &barrel);
    barrel.fade = 1 - cannon->extent;
    if (cannon->extent > 0) paint(scene, HEAT, &barrel);
    barrel.fade = 1 - kick * kick;
    if (kick > 0) paint(scene, FLASH, &barrel);
    paint_badge(scene, cannon, stamp, HEIGHT);
}

const ThingLook CANNON_LOOK = {{[PASS_FLOOR] = paint_warning, [PASS_STANDING] = paint_cannon}, 4};
