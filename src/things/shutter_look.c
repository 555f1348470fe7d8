#include "things/shutter.h"
#include "things/signal_look.h"

static void paint_shutter(DrawContext *scene, const Thing *thing, Stamp stamp) {
    static const ModelShape BAR[] = {
        {.radius = SHUTTER_HALF_THICKNESS, .ink = INK_BRASS, .square = 0.8F, .bevel = 0.06F}, {0}};
    const Shutter *shutter = thing->state;
    stamp.at = vec2_move(stamp.at, thing->def.span, 0.5F);
    paint(scene, BAR,
          &(Stamp){stamp.at, thing->angle, .extend.x = shutter->half_length - BAR->radius,
                   .fade = 0.8F * thing->extent});
    paint_emblem(scene, thing, stamp, thing->extent > 0);
}

const ThingLook SHUTTER_LOOK = {{[PASS_STANDING] = paint_shutter}};
