#include "worlds/well/look_foes.h"

#include "base/trig.h"

// `phase` keeps neighbours out of step.
typedef void Painter(DrawContext *scene, const Foe *foe, Stamp stamp, float phase);

static void paint_moved(DrawContext *scene, const ModelShape *model, Stamp stamp, Vec2 by,
                        float angle) {
    stamp.at = vec2_move(stamp.at, by, 1 + stamp.grow);
    stamp.angle = angle;
    paint(scene, model, &stamp);
}

// A pair that follows the ball.
static void paint_eyes(DrawContext *scene, Stamp stamp, Vec2 by, Ink pupils) {
    static const ModelShape WHITES[] = {
        {10, FINISH_FLAT, INK_WHITE, .x = -12}, {10, FINISH_FLAT, INK_WHITE, .x = 12}, {0}};
    static const ModelShape PUPILS[] = {{6, FINISH_FLAT, .x = -12}, {6, FINISH_FLAT, .x = 12}, {0}};
    stamp.ink = pupils;
    paint_moved(scene, WHITES, stamp, by, 0);
    Vec2 gaze = vec2_unit(vec2_sub(scene->ball, stamp.at));
    paint_moved(scene, PUPILS, stamp, vec2_move(by, gaze, 0.045F), 0);
}

static void paint_jelly(DrawContext *scene, const Foe *foe, Stamp stamp, float phase) {
    static const ModelShape TENDRIL[] = {
        {4, FINISH_LIGHT, INK_SKY, .x = 16, .length = 14, .fade = 25},
        {6, FINISH_ENAMEL, INK_SKY, .x = 36},
        {0}};
    static const ModelShape BELL[] = {
        {95, FINISH_GLOW, INK_SKY, .fade = 60},
        {46, FINISH_ENAMEL, INK_SKY, SPRITE_DOME, .bevel = 22, .shadow = 40},
        {5, FINISH_METAL, INK_BRASS, .y = 24, .length = 42},
        {0},
    };
    (void)foe;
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

static void paint_beetle(DrawContext *scene, const Foe *foe, Stamp stamp, float phase) {
    static const ModelShape LEG[] = {{5, FINISH_METAL, INK_BRASS, .x = 10, .length = 10}, {0}};
    static const ModelShape HEAD[] = {
        {14, FINISH_FACETS, INK_HARM, SPRITE_BLADE, 24, -9, .length = 6, .turn = -1},
        {14, FINISH_FACETS, INK_HARM, SPRITE_BLADE, 24, 9, .length = 6, .turn = 1},
        {19, FINISH_METAL, INK_STEEL},
        {9, FINISH_FLAT, INK_WHITE, .x = 4},
        {5, FINISH_FLAT, INK_BLACK, .x = 7},
        {0},
    };
    static const ModelShape SHELL[] = {
        {80, FINISH_GLOW, INK_JADE, .fade = 72},
        {42, FINISH_ENAMEL, INK_JADE, SPRITE_DOME, .bevel = 20, .shadow = 30},
        {5, FINISH_METAL, INK_BRASS, .y = 20, .length = 38},
        {15, FINISH_METAL, INK_BRASS, .y = -4, .hollow = 8, .dashes = 8, .spin = 20},
        {10, FINISH_METAL, INK_BRASS, .y = -4},
        {0},
    };
    float way = foe->velocity.x < 0 ? -1 : 1;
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

static void paint_bat(DrawContext *scene, const Foe *foe, Stamp stamp, float phase) {
    static const ModelShape WING[] = {
        {36, FINISH_FACETS, INK_VIOLET, SPRITE_WING, .x = 40, .bevel = 7, .shadow = 40}, {0}};
    static const ModelShape BODY[] = {
        {90, FINISH_GLOW, INK_VIOLET, .fade = 70},
        {13, FINISH_FACETS, INK_VIOLET, SPRITE_BLADE, -17, -27, .turn = -7},
        {13, FINISH_FACETS, INK_VIOLET, SPRITE_BLADE, 17, -27, .turn = -5},
        {11, FINISH_FACETS, INK_HARM, SPRITE_BLADE, -10, 32, .length = 4, .turn = 6},
        {11, FINISH_FACETS, INK_HARM, SPRITE_BLADE, 10, 32, .length = 4, .turn = 6},
        {29, FINISH_ENAMEL, INK_VIOLET},
        {0},
    };
    static const ModelShape LIDS[] = {{2, FINISH_FLAT, INK_BLACK, .x = -12, .length = 6, .turn = 1},
                                      {2, FINISH_FLAT, INK_BLACK, .x = 12, .length = 6, .turn = -1},
                                      {0}};
    bool awake = foe->roused_ticks > 0;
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

static void paint_urchin(DrawContext *scene, const Foe *foe, Stamp stamp, float phase) {
    static const ModelShape SPINES[] = {
        {105, FINISH_GLOW, INK_HARM, .fade = 50},
        {46, FINISH_FACETS, INK_HARM, SPRITE_BURR, .fade = 25, .spin = -14},
        {58, FINISH_FACETS, INK_HARM, SPRITE_BURR, .shadow = 40, .spin = 14},
        {25, FINISH_METAL, INK_IRON},
        {16, FINISH_ENAMEL, INK_WHITE},
        {0},
    };
    static const ModelShape PUPIL[] = {{8, FINISH_FLAT, INK_BLACK}, {0}};
    stamp.grow += 0.05F * scene_wave(scene, 7, phase) - (foe->health == 1 ? 0.12F : 0);
    paint(scene, SPINES, &stamp);
    paint_moved(scene, PUPIL, stamp, vec2_limit(vec2_sub(scene->ball, stamp.at), 0.07F), 0);
}

void well_paint_foe(DrawContext *scene, const Foe *foe, Vec2 at) {
    static Painter *const PAINTERS[FOE_KIND_COUNT] = {[FOE_JELLY] = paint_jelly,
                                                      [FOE_BEETLE] = paint_beetle,
                                                      [FOE_BAT] = paint_bat,
                                                      [FOE_URCHIN] = paint_urchin};
    // A blow turns it white, and the last one bursts it.
    float flinch = (float)foe->flinch_ticks / FOE_FLINCH_TICKS;
    float burst = foe->health > 0 ? 0 : 1 - flinch;
    Stamp stamp = {at, .grow = 0.7F * burst, .fade = burst, .flash = flinch, .bright = true};
    PAINTERS[foe->kind](scene, foe, stamp, (float)(foe->home & 15));
}
