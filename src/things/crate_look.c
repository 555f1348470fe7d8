#include "things/crate.h"
#include "view/thing_look.h"

#define HEIGHT 0.6F
#define TIMBER .finish = FINISH_MATTE, .ink = INK_WOOD, .square = 0.9F

static void paint_crate(DrawContext *scene, const Thing *crate, Stamp stamp) {
    static const ModelShape BOX[] = {
        {.radius = CRATE_HALF_WIDTH, TIMBER, .bevel = 0.04F, .height = HEIGHT, .shadow = HEIGHT},
        {.radius = 0.33F,
         .finish = FINISH_FLAT,
         .ink = INK_BLACK,
         .square = 1,
         .z = HEIGHT,
         .fade = 0.55F},
        {.radius = 0.06F, TIMBER, .length = 0.42F, .bevel = 0.025F, .z = HEIGHT, .turn = 0.125F},
        {.radius = 0.06F, TIMBER, .length = 0.42F, .bevel = 0.025F, .z = HEIGHT, .turn = -0.125F},
        {.radius = CRATE_HALF_WIDTH,
         .ink = INK_BRASS,
         .square = 0.9F,
         .hollow = 0.05F,
         .z = HEIGHT},
        {0}};
    (void)crate;
    stamp.angle = 0;
    paint(scene, BOX, &stamp);
}

const ThingLook CRATE_LOOK = {{[PASS_STANDING] = paint_crate}};
