#include "base/trig.h"
#include "things/shot.h"
#include "view/thing_look.h"

enum { FLASH_TICKS = 4 };

static void paint_shot(DrawContext *scene, const Thing *shot, Stamp stamp) {
    static const ModelShape BOLT[] = {
        {.radius = 0.6F,
         .finish = FINISH_GLOW,
         .ink = INK_FLAME,
         .x = -0.2F,
         .length = 0.4F,
         .fade = 0.3F},
        {.radius = 0.24F,
         .finish = FINISH_FLAT,
         .ink = INK_FLAME,
         .sprite = SPRITE_BLADE,
         .x = -0.24F,
         .length = 0.36F,
         .turn = 0.5F},
        {.radius = 0.17F, .finish = FINISH_FLAT, .ink = INK_FLAME, .x = 0.22F},
        {.radius = 0.11F, .finish = FINISH_FLAT, .ink = INK_WHITE, .x = 0.12F, .length = 0.12F},
        {0},
    };
    static const ModelShape SPLASH[] = {{.radius = 0.9F, .finish = FINISH_GLOW, .ink = INK_FLAME},
                                        {.radius = 0.45F,
                                         .finish = FINISH_LIGHT,
                                         .ink = INK_WHITE,
                                         .sprite = SPRITE_SPARKLE,
                                         .length = 0.25F},
                                        {0}};
    static const ModelShape MUZZLE_FLASH[] = {
        {.radius = 1.3F, .finish = FINISH_GLOW, .ink = INK_FLAME, .y = 0.55F, .fade = 0.35F},
        {.radius = 0.62F,
         .finish = FINISH_LIGHT,
         .ink = INK_WHITE,
         .sprite = SPRITE_SPARKLE,
         .y = 0.58F},
        {0},
    };
    if (scene->stage->outcome != OUTCOME_PLAYING) return;
    if (shot->ticks > SHOT_FLIGHT_TICKS - FLASH_TICKS)
        paint_at(scene, MUZZLE_FLASH, scene->ball, 0);

    // Each shrinks away over its last few ticks.
    stamp.grow = float_min((float)shot->ticks / SHOT_SPLASH_TICKS - 1, 0);
    bool struck = shot->phase == SHOT_STRUCK;
    if (struck) {
        stamp.at = vec2_move(stamp.at, side_vector(shot->def.facing), -0.2F);
        stamp.angle -= PI / 2;
    }
    paint(scene, struck ? SPLASH : BOLT, &stamp);
}

const ThingLook SHOT_LOOK = {{[PASS_STANDING] = paint_shot}};
