#include "things/marble.h"
#include "view/thing_look.h"

static void paint_marble(DrawContext *scene, const Thing *marble, Stamp stamp) {
    static const ModelShape GLASS[] = {
        {.radius = MARBLE_RADIUS, .finish = FINISH_ENAMEL, .ink = INK_SKY, .shadow = 0.4F}, {0}};
    (void)marble;
    paint(scene, GLASS, &stamp);
}

const ThingLook MARBLE_LOOK = {{[PASS_STANDING] = paint_marble}};
