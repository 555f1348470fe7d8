#include "base/trig.h"
#include "things/portal.h"
#include "things/signal_look.h"

static const Ink PAIR_INKS[] = {INK_VIOLET, INK_SKY, INK_JADE, INK_WHITE};
enum { MOST_MOTES = 12, FEWEST_STUDS = 2 };

// Pairs are told apart by their ink, and by the studs on their rims.
static int pair_number(const Stage *stage, const Thing *portal) {
    int number = 0;
    for (const Thing *thing = NULL; (thing = things_next(stage, thing)) != portal;)
        number += thing->kind == &PORTAL;
    return number % COUNT_OF(PAIR_INKS);
}

static void paint_end(DrawContext *scene, const Thing *portal, Stamp stamp, int studs) {
    static const ModelShape RIM[] = {
        {.radius = PORTAL_RADIUS + 0.13F, .ink = INK_BRASS, .bevel = 0.06F},
        {.radius = PORTAL_RADIUS, .finish = FINISH_MATTE, .ink = INK_IRON, .bevel = 0.03F},
        {0},
    };
    static const ModelShape STUD[] = {
        {.radius = 0.12F, .finish = FINISH_ENAMEL, .y = -PORTAL_RADIUS - 0.09F}, {0}};
    static const ModelShape WHIRL[] = {
        {.radius = PORTAL_RADIUS, .finish = FINISH_FLAT, .fade = 0.45F},
        {.radius = PORTAL_RADIUS - 0.03F,
         .finish = FINISH_LIGHT,
         .sprite = SPRITE_SPIRAL,
         .spin = -0.5F},
        {.radius = 0.3F, .finish = FINISH_GLOW, .ink = INK_WHITE},
        {0},
    };
    static const ModelShape RIPPLE[] = {
        {.radius = PORTAL_RADIUS, .finish = FINISH_LIGHT, .hollow = 0.06F}, {0}};
    paint(scene, RIM, &stamp);
    for (int i = 0; i < studs; i++) {
        stamp.angle = TAU * (float)i / (float)studs;
        paint(scene, STUD, &stamp);
    }
    paint_emblem(scene, portal, stamp, false);
    if (portal->extent == 0) return;
    float flash = (float)portal->ticks / PORTAL_FLASH_TICKS;
    paint_glow(scene, stamp.at, 2 + flash, stamp.ink, portal->extent * (0.5F + flash / 2));
    stamp.bright = true;
    stamp.grow = portal->extent - 1;
    paint(scene, WHIRL, &stamp);
    stamp.grow = 2 * (1 - flash);
    stamp.fade = 1 - flash;
    if (flash > 0) paint(scene, RIPPLE, &stamp);
}

// Motes drift from one end to the other, so that the eye can follow a pair off the screen.
static void paint_thread(DrawContext *scene, const Thing *portal, Stamp stamp) {
    static const ModelShape MOTE[] = {{.radius = 0.06F, .finish = FINISH_LIGHT, .fade = 0.35F},
                                      {0}};
    int motes = int_clamp((int)vec2_length(portal->def.span), 1, MOST_MOTES);
    stamp.ink = PAIR_INKS[pair_number(scene->stage, portal)];
    stamp.bright = true;
    stamp.fade = 1 - portal->extent;
    Vec2 start = stamp.at;
    for (int i = 0; i < motes; i++) {
        float share = ((float)i + scene_cycle(scene, 1)) / (float)motes;
        stamp.at = vec2_move(start, portal->def.span, share);
        paint(scene, MOTE, &stamp);
    }
}

static void paint_ends(DrawContext *scene, const Thing *portal, Stamp stamp) {
    int number = pair_number(scene->stage, portal);
    stamp.ink = PAIR_INKS[number];
    paint_end(scene, portal, stamp, FEWEST_STUDS + number);
    stamp.at = vec2_add(stamp.at, portal->def.span);
    paint_end(scene, portal, stamp, FEWEST_STUDS + number);
}

const ThingLook PORTAL_LOOK = {{[PASS_FLOOR] = paint_ends, [PASS_STANDING] = paint_thread}};
