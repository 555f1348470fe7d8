#include "things/optics.h"
#include "things/signal_look.h"

// While it is dark a hair shows where it will fall, and swells as it warns.
static void paint_leg(DrawContext *scene, const Thing *beam, Vec2 from, Vec2 to) {
    static const ModelShape HAIR[] = {{.radius = 0.015F, .finish = FINISH_FLAT, .ink = INK_HARM},
                                      {0}};
    if (beam->extent == 1) {
        paint_beam(scene, from, to, INK_HARM, 0.92F + 0.08F * scene_wave(scene, 40, 0));
        return;
    }
    paint_between(scene, HAIR, from, to,
                  (Stamp){.grow = 2 * beam->extent,
                          .fade = beam->extent > 0 ? 0.25F + 0.2F * scene_wave(scene, 50, 0) : 0.7F,
                          .bright = true});
}

static void paint_lamp(DrawContext *scene, const Thing *beam, Stamp stamp) {
    static const ModelShape LAMP[] = {
        {.radius = 0.42F, .ink = INK_IRON, .bevel = 0.08F, .height = 0.35F, .shadow = 0.5F},
        {.radius = 0.17F, .ink = INK_BRASS, .x = 0.26F, .length = 0.1F, .square = 0.8F, .z = 0.35F},
        {.radius = 0.29F, .ink = INK_BRASS, .bevel = 0.1F, .z = 0.35F},
        {0},
    };
    const ModelShape crystal[] = {{.radius = 0.27F,
                                   .finish = beam->extent > 0 ? FINISH_ENAMEL : FINISH_FACETS,
                                   .ink = INK_HARM,
                                   .sprite = SPRITE_BLADE,
                                   .x = 0.1F,
                                   .length = 0.08F,
                                   .z = 0.4F},
                                  {0}};
    stamp.angle += beam->angle;
    paint(scene, LAMP, &stamp);
    stamp.bright = true;
    paint(scene, crystal, &stamp);
    stamp.at = vec2_add(stamp.at, vec2(0, 0.36F));
    stamp.grow = -0.3F;
    paint_emblem(scene, beam, stamp, false);
}

static void paint_ray(DrawContext *scene, const Thing *beam, Stamp stamp) {
    static const ModelShape SCORCH[] = {{.radius = 0.5F, .finish = FINISH_GLOW, .ink = INK_HARM},
                                        {.radius = 0.3F,
                                         .finish = FINISH_LIGHT,
                                         .ink = INK_WHITE,
                                         .sprite = SPRITE_SPARKLE,
                                         .spin = 1.5F},
                                        {0}};
    const Beam *path = beam->state;
    for (int leg = 0; leg < path->legs; leg++)
        paint_leg(scene, beam, vec2_add(stamp.at, path->points[leg]),
                  vec2_add(stamp.at, path->points[leg + 1]));
    if (beam->extent == 1)
        paint(scene, SCORCH,
              &(Stamp){vec2_add(stamp.at, path->points[path->legs]), .bright = true});
    paint_lamp(scene, beam, stamp);
}

const ThingLook BEAM_LOOK = {{[PASS_STANDING] = paint_ray}, .reach = BEAM_LEGS * BEAM_LEG_TILES};
