#include "base/trig.h"
#include "things/magnet.h"
#include "things/signal_look.h"

#define HEIGHT 0.45F
enum { SPOKES = 8, MARKS_PER_SPOKE = 2 };

static bool pulls(const Thing *magnet) {
    return magnet->def.options[MAGNET_MODE] == MAGNET_PULL;
}

static Ink ink_of(const Thing *magnet) {
    return pulls(magnet) ? INK_VIOLET : INK_JADE;
}

// Arrowheads drift the way that it would move the ball, inside a ring that marks its reach.
static void paint_field(DrawContext *scene, const Thing *magnet, Stamp stamp) {
    static const ModelShape MARK[] = {
        {.radius = 0.17F, .finish = FINISH_LIGHT, .sprite = SPRITE_ARROW}, {0}};
    float reach = thing_option(magnet, MAGNET_REACH);
    const ModelShape edge[] = {{.radius = reach,
                                .finish = FINISH_LIGHT,
                                .hollow = 0.05F,
                                .dashes = 36,
                                .fade = 0.75F - 0.3F * magnet->extent},
                               {0}};
    stamp.ink = ink_of(magnet);
    paint(scene, edge, &stamp);
    paint_glow(scene, stamp.at, reach, stamp.ink, 0.35F * magnet->extent);
    for (int i = 0; i < SPOKES * MARKS_PER_SPOKE && magnet->extent > 0; i++) {
        float gone =
            fmodf(scene_cycle(scene, 0.7F) + (float)(i % MARKS_PER_SPOKE) / MARKS_PER_SPOKE, 1);
        float angle = TAU * (float)i / (SPOKES * MARKS_PER_SPOKE);
        float distance = float_lerp(0.6F, reach, pulls(magnet) ? 1 - gone : gone);
        float strength = magnet->extent * float_min(5 * gone * (1 - gone), 0.85F);
        paint(scene, MARK,
              &(Stamp){vec2_move(stamp.at, trig_direction(angle), distance),
                       pulls(magnet) ? angle + PI : angle,
                       .fade = float_max(stamp.fade, 1 - strength), .ink = stamp.ink});
    }
}

static void paint_magnet(DrawContext *scene, const Thing *magnet, Stamp stamp) {
    static const ModelShape HORSESHOE[] = {
        {.radius = 0.47F, .ink = INK_BRASS, .bevel = 0.06F, .height = HEIGHT, .shadow = HEIGHT},
        {.radius = 0.41F, .finish = FINISH_FLAT, .ink = INK_BLACK, .z = HEIGHT},
        {.radius = 0.28F, .finish = FINISH_ENAMEL, .y = 0.04F, .hollow = 0.17F, .z = HEIGHT},
        {.radius = 0.11F,
         .finish = FINISH_FLAT,
         .ink = INK_BLACK,
         .y = -0.14F,
         .length = 0.05F,
         .square = 1,
         .z = HEIGHT},
        {.radius = 0.17F,
         .finish = FINISH_ENAMEL,
         .x = -0.195F,
         .y = -0.1F,
         .length = -0.085F,
         .square = 1,
         .z = HEIGHT},
        {.radius = 0.17F,
         .finish = FINISH_ENAMEL,
         .x = 0.195F,
         .y = -0.1F,
         .length = -0.085F,
         .square = 1,
         .z = HEIGHT},
        {.radius = 0.07F,
         .finish = FINISH_FLAT,
         .ink = INK_WHITE,
         .x = -0.195F,
         .y = -0.22F,
         .length = 0.015F,
         .square = 1,
         .z = HEIGHT},
        {.radius = 0.07F,
         .finish = FINISH_FLAT,
         .ink = INK_WHITE,
         .x = 0.195F,
         .y = -0.22F,
         .length = 0.015F,
         .square = 1,
         .z = HEIGHT},
        {0}};
    stamp.angle = 0;
    stamp.ink = ink_of(magnet);
    paint(scene, HORSESHOE, &stamp);
    paint_badge(scene, magnet, stamp, HEIGHT);
}

const ThingLook MAGNET_LOOK = {{[PASS_FLOOR] = paint_field, [PASS_STANDING] = paint_magnet},
                               MAGNET_LONGEST_REACH};
