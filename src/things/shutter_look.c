#include "things/shutter.h"
#include "things/signal_look.h"

#define HEIGHT 0.8F
#define BAR_SPACING 0.33F
enum { MOST_BARS = 12 };

// Of a shape that is stretched to the whole shutter, less `margin` at each end.
static Stamp stretched(const Thing *thing, Stamp stamp, float margin) {
    stamp.at = vec2_move(stamp.at, thing->def.span, 0.5F);
    stamp.angle = thing->angle;
    stamp.extend.x = ((const Shutter *)thing->state)->half_length - margin;
    stamp.ink = signal_ink(thing);
    return stamp;
}

static void paint_grille(DrawContext *scene, const Thing *thing, Stamp stamp) {
    const Shutter *shutter = thing->state;
    float height = HEIGHT * (1 - thing->extent);
    const ModelShape bar[] = {{.radius = 0.12F, .ink = INK_BRASS, .height = height}, {0}};
    const ModelShape rail[] = {
        {.radius = 0.16F,
         .ink = INK_BRASS,
         .square = 0.7F,
         .bevel = 0.06F,
         .z = height,
         .shadow = height,
         .fade = 0.75F * thing->extent},
        {.radius = 0.045F, .finish = FINISH_ENAMEL, .z = height, .fade = 0.6F * thing->extent},
        {0}};
    const ModelShape boss[] = {
        {.radius = 0.36F, .ink = INK_BRASS, .bevel = 0.06F, .z = height},
        {.radius = 0.3F, .finish = FINISH_MATTE, .ink = INK_IRON, .bevel = 0.02F, .z = height},
        {0}};
    Stamp whole = stretched(thing, stamp, 0.16F);
    int bars = int_min((int)(2 * shutter->half_length / BAR_SPACING), MOST_BARS);
    for (int i = 0; i < bars && height > 0; i++) {
        float along = shutter->half_length * ((float)(2 * i + 1) / (float)bars - 1);
        stamp.at = vec2_move(whole.at, shutter->along, along);
        paint(scene, bar, &stamp);
    }
    paint(scene, rail, &whole);

    stamp.at = whole.at;
    stamp.grow = -0.3F * thing->extent;
    paint(scene, boss, &stamp);
    stamp.at = vec2_move(stamp.at, scene_rise(scene, stamp.at), height);
    paint_emblem(scene, thing, stamp, thing->extent > 0);
    paint_time_left(scene, thing, stamp);
}

// Once it is down it is part of the floor, and what rolls goes over it.
static void paint_slot(DrawContext *scene, const Thing *thing, Stamp stamp) {
    static const ModelShape SLOT[] = {
        {.radius = 0.25F, .ink = INK_IRON, .square = 0.9F, .bevel = 0.04F},
        {.radius = 0.19F, .finish = FINISH_FLAT, .ink = INK_BLACK, .square = 0.9F},
        {0}};
    Stamp whole = stretched(thing, stamp, SLOT->radius);
    paint(scene, SLOT, &whole);
    if (thing->extent > SHUTTER_PASSABLE_EXTENT) paint_grille(scene, thing, stamp);
}

static void paint_raised(DrawContext *scene, const Thing *thing, Stamp stamp) {
    if (thing->extent <= SHUTTER_PASSABLE_EXTENT) paint_grille(scene, thing, stamp);
}

const ThingLook SHUTTER_LOOK = {{[PASS_FLOOR] = paint_slot, [PASS_STANDING] = paint_raised}};
