#include "things/optics.h"
#include "things/signal_look.h"

static void paint_receiver(DrawContext *scene, const Thing *receiver, Stamp stamp) {
    static const ModelShape DISH[] = {
        {.radius = 0.5F, .ink = INK_BRASS, .bevel = 0.07F, .height = 0.3F, .shadow = 0.45F},
        {.radius = 0.41F, .finish = FINISH_FLAT, .ink = INK_BLACK, .z = 0.3F},
        {.radius = 0.38F, .ink = INK_BRASS, .hollow = 0.09F, .dashes = 12, .z = 0.3F},
        {.radius = 0.27F, .finish = FINISH_FACETS, .ink = INK_IRON, .z = 0.3F},
        {0},
    };
    static const ModelShape GAUGE[] = {
        {.radius = 0.41F, .finish = FINISH_FLAT, .hollow = 0.12F, .z = 0.3F}, {0}};
    stamp.ink = signal_ink(receiver);
    paint(scene, DISH, &stamp);
    paint_emblem(scene, receiver,
                 (Stamp){vec2_move(stamp.at, scene_rise(scene, stamp.at), 0.3F), .grow = -0.2F},
                 receiver->sending);
    if (receiver->extent == 0) return;
    paint_glow(scene, stamp.at, 2, stamp.ink, 0.6F * receiver->extent);
    stamp.gap = 1 - receiver->extent;
    stamp.bright = true;
    paint(scene, GAUGE, &stamp);
}

static void paint_wire(DrawContext *scene, const Thing *receiver, Stamp stamp) {
    (void)stamp;
    paint_trail(scene, receiver);
}

const ThingLook RECEIVER_LOOK = {{[PASS_FLOOR] = paint_wire, [PASS_STANDING] = paint_receiver},
                                 TRAIL_REACH};
