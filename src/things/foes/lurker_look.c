#include "base/trig.h"
#include "things/foes/cave_foe_look.h"
#include "things/foes/lurker.h"

// Three on each side, and neighbours step opposite ways.
static void paint_legs(DrawContext *scene, Stamp stamp, float stride) {
    static const ModelShape LEG[] = {
        {.radius = 0.07F,
         .finish = FINISH_FACETS,
         .ink = INK_STEEL,
         .sprite = SPRITE_BLADE,
         .x = 0.58F,
         .length = 0.11F,
         .shadow = 0.2F},
        {.radius = 0.06F, .finish = FINISH_METAL, .ink = INK_IRON, .x = 0.34F, .length = 0.1F},
        {0},
    };
    float facing = stamp.angle;
    for (int leg = 0; leg < 6; leg++) {
        float spread = 1.15F + 0.6F * (float)(leg % 3);
        stamp.angle = facing + (leg < 3 ? spread : -spread) + (leg % 3 == 1 ? stride : -stride);
        paint(scene, LEG, &stamp);
    }
}

static void paint_lurker(DrawContext *scene, const Thing *lurker, Stamp stamp) {
    static const ModelShape SPINES[] = {
        {.radius = 1.25F, .finish = FINISH_GLOW, .fade = 0.6F},
        {.radius = 0.72F, .finish = FINISH_FACETS, .sprite = SPRITE_BURR, .shadow = 0.35F},
        {0},
    };
    static const ModelShape BODY[] = {
        {.radius = 0.2F,
         .finish = FINISH_FACETS,
         .ink = INK_STEEL,
         .sprite = SPRITE_BLADE,
         .x = 0.42F,
         .y = -0.17F,
         .turn = 0.04F},
        {.radius = 0.2F,
         .finish = FINISH_FACETS,
         .ink = INK_STEEL,
         .sprite = SPRITE_BLADE,
         .x = 0.42F,
         .y = 0.17F,
         .turn = -0.04F},
        {.radius = 0.36F,
         .finish = FINISH_METAL,
         .ink = INK_VIOLET,
         .x = -0.12F,
         .length = 0.04F,
         .shadow = 0.45F},
        {.radius = 0.3F, .finish = FINISH_METAL, .ink = INK_STEEL, .x = 0.1F},
        {.radius = 0.24F, .finish = FINISH_ENAMEL, .ink = INK_BLACK, .x = 0.17F},
        {0},
    };
    static const ModelShape EYES[] = {
        {.radius = 0.45F, .finish = FINISH_GLOW, .x = 0.22F, .fade = 0.55F},
        {.radius = 0.05F,
         .finish = FINISH_FLAT,
         .x = 0.23F,
         .y = -0.13F,
         .length = 0.05F,
         .turn = 0.125F},
        {.radius = 0.05F,
         .finish = FINISH_FLAT,
         .x = 0.23F,
         .y = 0.13F,
         .length = 0.05F,
         .turn = -0.125F},
        {0},
    };
    static const ModelShape STRIKE[] = {{.radius = 0.5F, .finish = FINISH_GLOW, .fade = 0.45F},
                                        {0}};

    LurkerMood mood = lurker->phase;
    Vec2 facing = trig_direction(lurker->angle);
    stamp.angle = lurker->angle;
    stamp.ink = cave_foe_ink(lurker);
    float wound_up = mood == LURKER_CROUCHING ? 1 - (float)lurker->ticks / LURKER_CROUCH_TICKS : 0;
    if (mood == LURKER_CROUCHING) {
        float length = LURKER_LUNGE_SPEED * LURKER_LUNGE_TICKS * TICK_SECONDS;
        paint_between(scene, STRIKE, stamp.at,
                      vec2_move(stamp.at, facing, length * float_min(3 * wound_up, 1)),
                      (Stamp){.fade = 0.5F - wound_up / 2, .ink = stamp.ink});
        stamp.at = vec2_move(stamp.at, facing, -0.3F * wound_up);
    }
    // It breathes in its sleep, scuttles as it hunts, and shivers before it moves.
    bool restless = mood != LURKER_ASLEEP && mood != LURKER_DAZED;
    stamp.angle += (mood == LURKER_DAZED ? 0.5F : 0.1F) * scene_wave(scene, restless ? 34 : 5, 0);
    if (mood >= LURKER_HUNTING) {
        Stamp spines = stamp;
        spines.grow = 0.25F * wound_up;
        spines.flash = 0.5F * wound_up * wound_up;
        paint(scene, SPINES, &spines);
    }
    paint_legs(scene, stamp, restless ? 0.3F * scene_wave(scene, 26, 0) : 0);
    paint(scene, BODY, &stamp);
    if (!restless) stamp.ink = INK_SKY;
    stamp.bright = true;
    stamp.fade = mood == LURKER_ASLEEP ? 0.55F + 0.2F * scene_wave(scene, 2, 0) : 0;
    paint(scene, EYES, &stamp);
}

const ThingLook LURKER_LOOK = {{[PASS_STANDING] = paint_lurker}, .reach = 6};
