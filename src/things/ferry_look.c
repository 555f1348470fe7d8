#include "base/trig.h"
#include "things/deck.h"
#include "things/signal_look.h"

static void paint_rail(DrawContext *scene, const Thing *ferry) {
    static const ModelShape RAILS[] = {
        {.radius = 0.04F, .ink = INK_IRON, .y = -0.2F, .fade = 0.25F},
        {.radius = 0.04F, .ink = INK_IRON, .y = 0.2F, .fade = 0.25F},
        {0},
    };
    Vec2 start = scene_place(scene, ferry->def.at);
    Vec2 overrun = vec2_scale(vec2_unit(ferry->def.span), thing_option(ferry, FERRY_SIZE) / 2);
    paint_between(scene, RAILS, vec2_sub(start, overrun),
                  vec2_add(vec2_add(start, ferry->def.span), overrun), (Stamp){0});
}

static void paint_deck(DrawContext *scene, const Thing *ferry, Stamp stamp) {
    int size = ferry->def.options[FERRY_SIZE];
    float half = (float)size / 2;
    const ModelShape deck[] = {
        {.radius = half, .square = 0.9F, .bevel = 0.06F},
        {.radius = half - 0.12F, .finish = FINISH_FLAT, .ink = INK_BLACK, .square = 0.95F},
        {0},
    };
    paint(scene, deck, &stamp);
    float plank = (half - 0.13F) / (float)(2 * size);
    for (int i = 0; i < 2 * size; i++) {
        const ModelShape board[] = {{.radius = plank - 0.008F,
                                     .finish = FINISH_MATTE,
                                     .ink = INK_WOOD,
                                     .y = plank * (float)(2 * i + 1 - 2 * size),
                                     .length = half - 0.13F - plank,
                                     .square = 0.9F,
                                     .bevel = 0.025F},
                                    {0}};
        paint(scene, board, &stamp);
    }
}

// As with the obstacles, what has a motor is brass and what is free is steel.
static void paint_ferry(DrawContext *scene, const Thing *ferry, Stamp stamp) {
    static const ModelShape MOTOR[] = {{.radius = 0.36F, .bevel = 0.05F, .dashes = 10},
                                       {.radius = 0.24F, .bevel = 0.05F},
                                       {.radius = 0.1F, .finish = FINISH_ENAMEL, .ink = INK_JADE},
                                       {0}};
    static const ModelShape BOTH_WAYS[] = {
        {.radius = 0.26F, .finish = FINISH_FLAT, .sprite = SPRITE_CHEVRONS, .x = 0.32F},
        {.radius = 0.26F,
         .finish = FINISH_FLAT,
         .sprite = SPRITE_CHEVRONS,
         .x = -0.32F,
         .turn = 0.5F},
        {0},
    };
    bool slides = ferry->def.options[FERRY_DRIVE] == FERRY_SLIDES;
    Vec2 span = ferry->def.span;
    paint_rail(scene, ferry);
    stamp.ink = slides ? INK_STEEL : INK_BRASS;
    stamp.angle = fabsf(span.x) > fabsf(span.y) ? PI / 2 : 0;
    paint_deck(scene, ferry, stamp);
    stamp.angle = slides ? trig_atan2(span.y, span.x) : 3 * ferry->extent * vec2_length(span);
    paint(scene, slides ? BOTH_WAYS : MOTOR, &stamp);
    paint_emblem(scene, ferry, stamp, thing_is_signalled(scene->stage, ferry, true));
}

const ThingLook FERRY_LOOK = {{[PASS_FLOOR] = paint_ferry}, .reach = 4};
