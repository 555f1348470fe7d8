// The foes, as clockwork creatures. Only what can hurt has any red.
#include "base/trig.h"
#include "view/thing_look.h"

// It keeps neighbours out of step.
static float phase_of(const Thing *foe) {
    return (float)(foe->def.at.tile.y & 15);
}

// They stand upright, and glow in the dark.
static Stamp upright(Stamp stamp) {
    stamp.angle = 0;
    stamp.bright = true;
    return stamp;
}

static void paint_moved(DrawContext *scene, const ModelShape *model, Stamp stamp, Vec2 by,
                        float angle) {
    stamp.at = vec2_move(stamp.at, by, 1 + stamp.grow);
    stamp.angle = angle;
    paint(scene, model, &stamp);
}

// A pair that follows the ball.
static void paint_eyes(DrawContext *scene, Stamp stamp, Vec2 by, Ink pupils) {
    static const ModelShape WHITES[] = {
        {.radius = 0.1F, .finish = FINISH_FLAT, .ink = INK_WHITE, .x = -0.12F},
        {.radius = 0.1F, .finish = FINISH_FLAT, .ink = INK_WHITE, .x = 0.12F},
        {0}};
    static const ModelShape PUPILS[] = {{.radius = 0.06F, .finish = FINISH_FLAT, .x = -0.12F},
                                        {.radius = 0.06F, .finish = FINISH_FLAT, .x = 0.12F},
                                        {0}};
    stamp.ink = pupils;
    paint_moved(scene, WHITES, stamp, by, 0);
    Vec2 gaze = vec2_unit(vec2_sub(scene->ball, stamp.at));
    paint_moved(scene, PUPILS, stamp, vec2_move(by, gaze, 0.045F), 0);
}

static void paint_jelly(DrawContext *scene, const Thing *foe, Stamp stamp) {
    static const ModelShape TENDRIL[] = {
        {.radius = 0.04F,
         .finish = FINISH_LIGHT,
         .ink = INK_SKY,
         .x = 0.16F,
         .length = 0.14F,
         .fade = 0.25F},
        {.radius = 0.06F, .finish = FINISH_ENAMEL, .ink = INK_SKY, .x = 0.36F},
        {0}};
    static const ModelShape BELL[] = {
        {.radius = 0.95F, .finish = FINISH_GLOW, .ink = INK_SKY, .fade = 0.6F},
        {.radius = 0.46F,
         .finish = FINISH_ENAMEL,
         .ink = INK_SKY,
         .sprite = SPRITE_DOME,
         .bevel = 0.22F,
         .shadow = 0.4F},
        {.radius = 0.05F, .finish = FINISH_METAL, .ink = INK_BRASS, .y = 0.24F, .length = 0.42F},
        {0},
    };
    float phase = phase_of(foe);
    stamp = upright(stamp);
    float pulse = scene_wave(scene, 4, phase);
    stamp.at.y += 0.05F * pulse;
    for (int i = 0; i < 4; i++) {
        float across = ((float)i - 1.5F) * 0.2F;
        float sway = 0.3F * scene_wave(scene, 4, phase + (float)i) - across * pulse;
        paint_moved(scene, TENDRIL, stamp, vec2(across, 0.22F), PI / 2 + sway);
    }
    stamp.narrow = 0.06F * pulse;
    paint(scene, BELL, &stamp);
    paint_eyes(scene, stamp, vec2(0, 0.02F), INK_BLACK);
}

static void paint_beetle(DrawContext *scene, const Thing *foe, Stamp stamp) {
    static const ModelShape LEG[] = {
        {.radius = 0.05F, .finish = FINISH_METAL, .ink = INK_BRASS, .x = 0.1F, .length = 0.1F},
        {0}};
    static const ModelShape HEAD[] = {
        {.radius = 0.14F,
         .finish = FINISH_FACETS,
         .ink = INK_HARM,
         .sprite = SPRITE_BLADE,
         .x = 0.24F,
         .y = -0.09F,
         .length = 0.06F,
         .turn = -0.04F},
        {.radius = 0.14F,
         .finish = FINISH_FACETS,
         .ink = INK_HARM,
         .sprite = SPRITE_BLADE,
         .x = 0.24F,
         .y = 0.09F,
         .length = 0.06F,
         .turn = 0.04F},
        {.radius = 0.19F, .finish = FINISH_METAL, .ink = INK_STEEL},
        {.radius = 0.09F, .finish = FINISH_FLAT, .ink = INK_WHITE, .x = 0.04F},
        {.radius = 0.05F, .finish = FINISH_FLAT, .ink = INK_BLACK, .x = 0.07F},
        {0},
    };
    static const ModelShape SHELL[] = {
        {.radius = 0.8F, .finish = FINISH_GLOW, .ink = INK_JADE, .fade = 0.72F},
        {.radius = 0.42F,
         .finish = FINISH_ENAMEL,
         .ink = INK_JADE,
         .sprite = SPRITE_DOME,
         .bevel = 0.2F,
         .shadow = 0.3F},
        {.radius = 0.05F, .finish = FINISH_METAL, .ink = INK_BRASS, .y = 0.2F, .length = 0.38F},
        {.radius = 0.15F,
         .finish = FINISH_METAL,
         .ink = INK_BRASS,
         .y = -0.04F,
         .hollow = 0.08F,
         .dashes = 8,
         .spin = 0.32F},
        {.radius = 0.1F, .finish = FINISH_METAL, .ink = INK_BRASS, .y = -0.04F},
        {0},
    };
    float phase = phase_of(foe);
    stamp = upright(stamp);
    float way = foe->mover.moved.x < 0 ? -1 : 1;
    stamp.grow += 0.15F;
    stamp.at.y -= 0.05F;
    for (int i = -1; i <= 1; i++) {
        float stride = 0.6F * scene_wave(scene, 12, phase + (float)i * 2);
        paint_moved(scene, LEG, stamp, vec2((float)i * 0.24F - way * 0.08F, 0.12F),
                    PI / 2 + stride);
    }
    float nod = 0.12F * scene_wave(scene, 6, phase);
    paint_moved(scene, HEAD, stamp, vec2(way * 0.34F, 0.04F), (way < 0 ? PI : 0) + nod);
    paint_moved(scene, SHELL, stamp, vec2(way * -0.1F, -0.08F), nod / 3);
}

static void paint_bat(DrawContext *scene, const Thing *foe, Stamp stamp) {
    static const ModelShape WING[] = {{.radius = 0.36F,
                                       .finish = FINISH_FACETS,
                                       .ink = INK_VIOLET,
                                       .sprite = SPRITE_WING,
                                       .x = 0.4F,
                                       .bevel = 0.07F,
                                       .shadow = 0.4F},
                                      {0}};
    static const ModelShape BODY[] = {
        {.radius = 0.9F, .finish = FINISH_GLOW, .ink = INK_VIOLET, .fade = 0.7F},
        {.radius = 0.13F,
         .finish = FINISH_FACETS,
         .ink = INK_VIOLET,
         .sprite = SPRITE_BLADE,
         .x = -0.17F,
         .y = -0.27F,
         .turn = -0.29F},
        {.radius = 0.13F,
         .finish = FINISH_FACETS,
         .ink = INK_VIOLET,
         .sprite = SPRITE_BLADE,
         .x = 0.17F,
         .y = -0.27F,
         .turn = -0.21F},
        {.radius = 0.11F,
         .finish = FINISH_FACETS,
         .ink = INK_HARM,
         .sprite = SPRITE_BLADE,
         .x = -0.1F,
         .y = 0.32F,
         .length = 0.04F,
         .turn = 0.25F},
        {.radius = 0.11F,
         .finish = FINISH_FACETS,
         .ink = INK_HARM,
         .sprite = SPRITE_BLADE,
         .x = 0.1F,
         .y = 0.32F,
         .length = 0.04F,
         .turn = 0.25F},
        {.radius = 0.29F, .finish = FINISH_ENAMEL, .ink = INK_VIOLET},
        {0},
    };
    static const ModelShape LIDS[] = {{.radius = 0.02F,
                                       .finish = FINISH_FLAT,
                                       .ink = INK_BLACK,
                                       .x = -0.12F,
                                       .length = 0.06F,
                                       .turn = 0.04F},
                                      {.radius = 0.02F,
                                       .finish = FINISH_FLAT,
                                       .ink = INK_BLACK,
                                       .x = 0.12F,
                                       .length = 0.06F,
                                       .turn = -0.04F},
                                      {0}};
    float phase = phase_of(foe);
    stamp = upright(stamp);
    bool awake = foe->ticks > 0;
    float beat = scene_wave(scene, awake ? 19 : 4, phase);
    float droop = awake ? 0.6F * beat - 0.1F : 0.2F * beat + 0.6F;
    stamp.at.y -= 0.04F * beat;
    paint_moved(scene, WING, stamp, vec2(0.1F, 0), droop);
    paint_moved(scene, WING, stamp, vec2(-0.1F, 0), PI - droop);
    paint(scene, BODY, &stamp);
    if (awake)
        paint_eyes(scene, stamp, vec2(0, -0.02F), INK_HARM);
    else
        paint(scene, LIDS, &stamp);
}

static void paint_urchin(DrawContext *scene, const Thing *foe, Stamp stamp) {
    static const ModelShape SPINES[] = {
        {.radius = 1.05F, .finish = FINISH_GLOW, .ink = INK_HARM, .fade = 0.5F},
        {.radius = 0.46F,
         .finish = FINISH_FACETS,
         .ink = INK_HARM,
         .sprite = SPRITE_BURR,
         .fade = 0.25F,
         .spin = -0.22F},
        {.radius = 0.58F,
         .finish = FINISH_FACETS,
         .ink = INK_HARM,
         .sprite = SPRITE_BURR,
         .shadow = 0.4F,
         .spin = 0.22F},
        {.radius = 0.25F, .finish = FINISH_METAL, .ink = INK_IRON},
        {.radius = 0.16F, .finish = FINISH_ENAMEL, .ink = INK_WHITE},
        {0},
    };
    static const ModelShape PUPIL[] = {{.radius = 0.08F, .finish = FINISH_FLAT, .ink = INK_BLACK},
                                       {0}};
    float phase = phase_of(foe);
    stamp = upright(stamp);
    stamp.grow += 0.05F * scene_wave(scene, 7, phase) - (foe->health == 1 ? 0.12F : 0);
    paint(scene, SPINES, &stamp);
    paint_moved(scene, PUPIL, stamp, vec2_limit(vec2_sub(scene->ball, stamp.at), 0.07F), 0);
}

const ThingLook JELLY_LOOK = {{[PASS_STANDING] = paint_jelly}};
const ThingLook BEETLE_LOOK = {{[PASS_STANDING] = paint_beetle}};
const ThingLook BAT_LOOK = {{[PASS_STANDING] = paint_bat}};
const ThingLook URCHIN_LOOK = {{[PASS_STANDING] = paint_urchin}};
