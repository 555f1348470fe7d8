#include "things/foes/cave_foe_look.h"
#include "things/foes/tumbler.h"

static void paint_tumbler(DrawContext *scene, const Thing *tumbler, Stamp stamp) {
    static const ModelShape SPINES[] = {
        {.radius = 1.2F, .finish = FINISH_GLOW, .fade = 0.65F},
        {.radius = 0.74F, .finish = FINISH_FACETS, .sprite = SPRITE_BURR, .shadow = 0.35F},
        {.radius = 0.62F, .finish = FINISH_FACETS, .sprite = SPRITE_BURR, .turn = 0.06F},
        {0},
    };
    // Wound up in itself, like a clock's spring.
    static const ModelShape SHELL[] = {
        {.radius = 0.46F, .finish = FINISH_METAL, .ink = INK_IRON, .shadow = 0.5F},
        {.radius = 0.38F, .finish = FINISH_FACETS, .ink = INK_STEEL, .sprite = SPRITE_SPIRAL},
        {.radius = 0.11F, .finish = FINISH_ENAMEL},
        {0},
    };
    stamp.ink = cave_foe_ink(tumbler);
    stamp.angle = tumbler->angle;
    if (tumbler->phase == TUMBLER_ASLEEP) {
        stamp.grow += 0.04F * scene_wave(scene, 2, 0);
    } else {
        Stamp spines = stamp;
        spines.grow -= 0.45F * (float)tumbler->ticks / TUMBLER_STIR_TICKS;
        paint(scene, SPINES, &spines);
    }
    paint(scene, SHELL, &stamp);
}

const ThingLook TUMBLER_LOOK = {{[PASS_STANDING] = paint_tumbler}};
