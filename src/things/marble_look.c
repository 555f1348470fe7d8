#include "things/marble_look.h"

#include "things/marble.h"
#include "view/thing_look.h"

const ModelShape MARBLE_MODEL[] = {
    {.radius = MARBLE_RADIUS + 0.01F, .finish = FINISH_ENAMEL, .ink = INK_SKY, .shadow = 0.4F},
    {.radius = 0.24F,
     .finish = FINISH_FLAT,
     .ink = INK_WHITE,
     .sprite = SPRITE_SPIRAL,
     .fade = 0.3F},
    {0},
};

// Its swirl turns as it goes, by where it is.
static void paint_marble(DrawContext *scene, const Thing *marble, Stamp stamp) {
    Vec2 rolled = vec2_sub(stamp.at, scene_place(scene, marble->def.at));
    stamp.angle = (rolled.x + 0.6F * rolled.y) / MARBLE_RADIUS / 2;
    paint(scene, MARBLE_MODEL, &stamp);
}

const ThingLook MARBLE_LOOK = {{[PASS_STANDING] = paint_marble}};
