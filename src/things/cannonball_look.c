#include "things/cannonball.h"
#include "view/thing_look.h"

#define CRUMBLING_TICKS 15.0F

// While it hurts it is red and wears a crown of flame, which sinks as it cools.
static void paint_cannonball(DrawContext *scene, const Thing *shot, Stamp stamp) {
    static const ModelShape IRON[] = {
        {.radius = CANNONBALL_RADIUS, .ink = INK_IRON, .shadow = 0.4F}, {0}};
    static const ModelShape HOT[] = {
        {.radius = CANNONBALL_RADIUS, .finish = FINISH_ENAMEL, .ink = INK_HARM},
        {.radius = 0.24F, .finish = FINISH_GLOW, .ink = INK_FLAME},
        {0}};
    static const ModelShape CROWN[] = {{.radius = 0.4F,
                                        .finish = FINISH_FLAT,
                                        .ink = INK_HARM,
                                        .sprite = SPRITE_BURR,
                                        .spin = 1.2F},
                                       {0}};
    stamp.grow += float_min((float)shot->ticks / CRUMBLING_TICKS - 1, 0);
    paint(scene, IRON, &stamp);
    if (!cannonball_is_hot(shot)) return;
    paint_glow(scene, stamp.at, 1.8F, INK_HARM, 0.25F + 0.35F * shot->extent);
    stamp.bright = true;
    Stamp crown = stamp;
    crown.grow += 0.3F * shot->extent;
    paint(scene, CROWN, &crown);
    paint(scene, HOT, &stamp);
}

const ThingLook CANNONBALL_LOOK = {{[PASS_STANDING] = paint_cannonball}};
