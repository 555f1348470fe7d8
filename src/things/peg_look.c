#include "things/peg.h"
#include "view/thing_look.h"

#define DASHES_PER_TILE 10 // Of its reach.

// A dashed ring shows its reach, and brightens while the button would catch the ball.
static void paint_reach(DrawContext *scene, const Thing *peg, Stamp stamp) {
    float reach = thing_option(peg, PEG_REACH);
    const ModelShape ring[] = {{.radius = reach,
                                .finish = FINISH_FLAT,
                                .ink = INK_SKY,
                                .hollow = 0.05F,
                                .dashes = (int)(reach * DASHES_PER_TILE),
                                .fade = peg->phase == PEG_READY ? 0.2F : 0.7F},
                               {0}};
    stamp.bright = true;
    paint(scene, ring, &stamp);
}

static void paint_peg(DrawContext *scene, const Thing *peg, Stamp stamp) {
    static const ModelShape LINE[] = {{.radius = 0.04F, .ink = INK_BRASS, .shadow = 0.5F}, {0}};
    static const ModelShape OFFER[] = {
        {.radius = 0.018F, .finish = FINISH_FLAT, .ink = INK_SKY, .fade = 0.35F}, {0}};
    static const ModelShape POST[] = {
        {.radius = 0.24F, .ink = INK_IRON, .bevel = 0.05F, .height = 0.3F, .shadow = 0.7F},
        {.radius = 0.38F, .ink = INK_BRASS, .hollow = 0.13F, .z = 0.3F},
        {0},
    };
    static const ModelShape JEWEL[] = {
        {.radius = 0.17F, .finish = FINISH_ENAMEL, .ink = INK_SKY, .z = 0.3F}, {0}};
    if (peg->phase != PEG_IDLE)
        paint_between(scene, peg->phase == PEG_HOLDING ? LINE : OFFER, stamp.at, scene->ball,
                      (Stamp){.bright = true});
    paint_glow(scene, stamp.at, 1.8F, INK_SKY, peg->phase == PEG_IDLE ? 0.3F : 0.7F);
    paint(scene, POST, &stamp);
    stamp.bright = true;
    stamp.flash = peg->phase == PEG_READY ? 0.3F + 0.3F * scene_wave(scene, 9, 0) : 0;
    paint(scene, JEWEL, &stamp);
}

const ThingLook PEG_LOOK = {{[PASS_FLOOR] = paint_reach, [PASS_STANDING] = paint_peg}, .reach = 8};
