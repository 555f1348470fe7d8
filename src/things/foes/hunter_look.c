#include "base/trig.h"
#include "things/foes/hunter.h"
#include "view/thing_look.h"

static const ModelShape SHADOW[] = {{.radius = 1.1F,
                                     .finish = FINISH_SHADE,
                                     .ink = INK_BLACK,
                                     .x = 0.4F,
                                     .y = 0.7F,
                                     .bevel = 0.8F,
                                     .fade = 0.45F},
                                    {0}};
static const ModelShape WING[] = {
    {.radius = 0.42F, .ink = INK_IRON, .x = 0.85F, .length = 0.36F, .bevel = 0.06F},
    {.radius = 0.42F,
     .ink = INK_BRASS,
     .x = 0.85F,
     .length = 0.36F,
     .hollow = 0.06F,
     .bevel = 0.03F},
    {.radius = 0.2F, .ink = INK_BRASS, .x = 1.1F, .hollow = 0.08F, .dashes = 8, .spin = 0.4F},
    {.radius = 0.1F, .finish = FINISH_LIGHT, .ink = INK_HARM, .x = 1.1F},
    {0}};
static const ModelShape BODY[] = {
    {.radius = 1.5F, .finish = FINISH_GLOW, .ink = INK_HARM, .fade = 0.6F},
    {.radius = 0.26F, .ink = INK_STEEL, .x = -0.55F, .length = 0.25F},
    {.radius = 0.26F,
     .finish = FINISH_FACETS,
     .ink = INK_HARM,
     .sprite = SPRITE_BLADE,
     .x = 0.5F,
     .length = 0.1F},
    {.radius = HUNTER_RADIUS,
     .finish = FINISH_FACETS,
     .ink = INK_HARM,
     .sprite = SPRITE_BURR,
     .spin = 0.3F},
    {.radius = 0.26F, .ink = INK_BRASS, .bevel = 0.08F},
    {.radius = 0.14F, .finish = FINISH_LIGHT, .ink = INK_HARM},
    {0}};

static void paint_hunter(DrawContext *scene, const Thing *hunter, Stamp stamp) {
    static const float WINGS[] = {1.35F, 2.25F}; // Radians from its heading.
    stamp.bright = true;
    stamp.fade = 1 - hunter->extent;
    stamp.grow = stamp.fade; // It comes down from above, and leaves that way.
    stamp.angle = 0;
    paint(scene, SHADOW, &stamp);
    for (int i = 3; i >= 0; i--) {
        Stamp wing = stamp;
        float beat = 0.22F * scene_wave(scene, 11, (float)(i / 2));
        wing.angle = hunter->angle + (WINGS[i / 2] + beat) * (i % 2 ? 1.0F : -1.0F);
        wing.grow -= 0.25F * (float)(i / 2);
        paint(scene, WING, &wing);
    }
    stamp.angle = hunter->angle;
    paint(scene, BODY, &stamp);
}

const ThingLook HUNTER_LOOK = {{[PASS_OVERHEAD] = paint_hunter}, 3};
