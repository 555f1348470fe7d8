#include "things/signal_look.h"
#include "things/twin.h"

static void paint_home(DrawContext *scene, const Thing *twin, Stamp stamp) {
    static const ModelShape CUP[] = {
        {.radius = 0.62F, .ink = INK_STEEL, .bevel = 0.06F},
        {.radius = 0.52F, .finish = FINISH_MATTE, .ink = INK_IRON, .bevel = 0.08F},
        {0},
    };
    static const ModelShape CALL[] = {
        {.radius = 0.48F, .finish = FINISH_FLAT, .hollow = 0.09F, .dashes = 8, .spin = 0.12F},
        {.radius = 0.24F, .finish = FINISH_FLAT, .sprite = SPRITE_PENNANT},
        {0},
    };
    (void)stamp;
    Stamp home = {scene_place(scene, thing_far_end(&twin->def)), .ink = INK_VIOLET};
    paint(scene, CUP, &home);
    paint_emblem(scene, twin, (Stamp){vec2_add(home.at, vec2(0, 0.85F))}, twin->sending);
    paint_glow(scene, home.at, 1.8F, INK_VIOLET, 0.5F);
    home.bright = true;
    paint(scene, CALL, &home);
}

// Two arrows, back to back, lie along the line in which it moves against the ball.
static void paint_twin(DrawContext *scene, const Thing *twin, Stamp stamp) {
    static const ModelShape BALL[] = {
        {.radius = BALL_RADIUS, .finish = FINISH_BALL, .ink = INK_VIOLET, .shadow = 0.5F}, {0}};
    static const ModelShape ARROWS[] = {
        {.radius = 0.15F, .finish = FINISH_LIGHT, .sprite = SPRITE_CHEVRONS, .x = 0.6F},
        {.radius = 0.15F,
         .finish = FINISH_LIGHT,
         .sprite = SPRITE_CHEVRONS,
         .x = -0.6F,
         .turn = 0.5F},
        {0},
    };
    stamp.ink = INK_VIOLET;
    stamp.bright = true;
    paint_glow(scene, stamp.at, 3, INK_VIOLET, 0.6F);
    paint(scene, BALL, &stamp);
    if (!twin->sending) paint(scene, ARROWS, &stamp);
}

// It may stray any distance from its home.
const ThingLook TWIN_LOOK = {{[PASS_FLOOR] = paint_home, [PASS_STANDING] = paint_twin},
                             .reach = INFINITY};
