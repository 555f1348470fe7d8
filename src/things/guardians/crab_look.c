#include "base/trig.h"
#include "things/guardians/crab.h"
#include "things/guardians/guardian_look.h"

#define STEP_RATE 5.0F // Radians of its gait, for each tile that it walks.
enum { LEGS_A_SIDE = 4, IRIS_LEAVES = 8 };

// clang-format off
static const ModelShape SHELL[] = {
    {.radius = 1.45F, .ink = INK_BRASS, .length = -0.4F, .bevel = 0.14F, .height = 0.35F, .shadow = 0.8F},
    {.radius = 1.32F, .ink = INK_JADE, .length = -0.4F, .bevel = 0.7F, .z = 0.35F},
    {.radius = 0.05F, .ink = INK_BRASS, .y = 0.85F, .length = 0.66F, .z = 0.45F},
    {.radius = 0.05F, .ink = INK_BRASS, .y = -0.85F, .length = 0.66F, .z = 0.45F},
    {.radius = 0.68F, .ink = INK_BRASS, .x = -0.08F, .bevel = 0.08F, .z = 0.5F},
    {.radius = 0.58F, .finish = FINISH_FLAT, .ink = INK_BLACK, .x = -0.08F, .z = 0.5F},
    {0}};
static const ModelShape BARB[] = {
    {.radius = 0.17F, .finish = FINISH_FACETS, .ink = INK_BRASS, .sprite = SPRITE_BLADE, .x = 0.15F, .length = 0.08F}, {0}};
static const ModelShape CRACK[] = {
    {.radius = 0.34F, .finish = FINISH_FLAT, .ink = INK_BLACK, .sprite = SPRITE_CRACK, .x = 0.85F, .z = 0.45F}, {0}};
static const ModelShape THIGH[] = {{.radius = 0.13F, .ink = INK_BRASS, .shadow = 0.5F}, {0}};
static const ModelShape SHIN[] = {
    {.radius = 0.17F, .finish = FINISH_FACETS, .ink = INK_STEEL, .sprite = SPRITE_BLADE, .length = -0.1F, .shadow = 0.2F}, {0}};
static const ModelShape KNEE[] = {{.radius = 0.17F, .ink = INK_JADE}, {.radius = 0.06F, .ink = INK_BRASS}, {0}};
static const ModelShape ARM[] = {{.radius = 0.19F, .ink = INK_BRASS, .shadow = 0.6F}, {0}};
static const ModelShape PINCER[] = {
    {.radius = 0.27F, .finish = FINISH_FACETS, .sprite = SPRITE_BLADE, .x = 0.5F, .length = 0.28F, .shadow = 0.5F}, {0}};
static const ModelShape PALM[] = {
    {.radius = 0.44F, .ink = INK_BRASS, .length = 0.1F, .bevel = 0.08F, .shadow = 0.6F},
    {.radius = 0.36F, .ink = INK_JADE, .length = 0.1F},
    {.radius = 0.16F, .ink = INK_BRASS, .hollow = 0.08F, .dashes = 8},
    {0}};
static const ModelShape HEART[] = {
    {.radius = 0.5F, .finish = FINISH_ENAMEL, .ink = INK_GOLD, .x = -0.08F, .z = 0.55F}, {0}};

static const ModelShape WELL[] = {
    {.radius = DRAIN_RADIUS + 0.1F, .ink = INK_BRASS, .bevel = 0.08F},
    {.radius = DRAIN_RADIUS - 0.06F, .finish = FINISH_FLAT, .ink = INK_BLACK},
    {0}};
static const ModelShape WHIRL[] = {
    {.radius = 1.0F, .finish = FINISH_LIGHT, .ink = INK_SKY, .sprite = SPRITE_SPIRAL, .spin = -0.9F, .fade = 0.55F},
    {.radius = 0.75F, .finish = FINISH_SHADE, .ink = INK_BLACK, .bevel = 0.5F},
    {0}};
static const ModelShape FILM[] = {
    {.radius = BUBBLE_RADIUS + 0.12F, .finish = FINISH_FLAT, .ink = INK_HARM, .sprite = SPRITE_BURR, .spin = 0.3F, .shadow = 0.5F},
    {.radius = BUBBLE_RADIUS - 0.08F, .finish = FINISH_ENAMEL, .ink = INK_SKY},
    {.radius = BUBBLE_RADIUS - 0.04F, .finish = FINISH_FLAT, .ink = INK_HARM, .hollow = 0.06F},
    {0}};
// clang-format on

static void paint_legs(DrawContext *scene, const Crab *crab, Stamp stamp, float side) {
    for (int i = 0; i < LEGS_A_SIDE; i++) {
        float beat = STEP_RATE * crab->stride + (float)i * 2.2F + side;
        float splay = side * (1.35F + 0.4F * (float)i + 0.16F * trig_sin(beat));
        Stamp hip = stamp_part(stamp, vec2(0.3F - 0.28F * (float)i, 0.8F * side), splay);
        Stamp knee = stamp_part(hip, vec2(1.05F + 0.12F * trig_cos(beat), 0), -0.6F * side);
        paint_between(scene, THIGH, hip.at, knee.at, stamp);
        paint_between(scene, SHIN, knee.at, stamp_part(knee, vec2(0.75F, 0), 0).at, stamp);
        paint(scene, KNEE, &knee);
    }
}

// Its claws spread before a charge and close in it. They are red only while they hurt.
static void paint_claw(DrawContext *scene, const Guardian *guardian, Stamp stamp, float side) {
    float spread = guardian->act == CRAB_AIM      ? guardian_progress(guardian, CRAB_AIM_TICKS / 3)
                   : guardian->act == CRAB_CHARGE ? -0.3F
                   : guardian->act == CRAB_WEDGED ? 0.9F + 0.4F * scene_wave(scene, 13, side)
                                                  : 0.15F + 0.15F * scene_wave(scene, 4, side);
    Stamp shoulder = stamp_part(stamp, vec2(0.5F, 0.85F * side), side * (0.8F + 0.5F * spread));
    Stamp palm = stamp_part(shoulder, vec2(0.85F, 0), -side * (1.35F - 0.3F * spread));
    paint_between(scene, ARM, shoulder.at, palm.at, stamp);
    for (int jaw = -1; jaw <= 1; jaw += 2) {
        Stamp pincer =
            stamp_part(palm, vec2(0.15F, 0.2F * (float)jaw), (float)jaw * (0.6F * spread - 0.05F));
        pincer.ink =
            guardian->act == CRAB_WEDGED || !guardian_is_fighting(guardian) ? INK_STEEL : INK_HARM;
        paint(scene, PINCER, &pincer);
    }
    paint(scene, PALM, &palm);
}

static void paint_crab(DrawContext *scene, const Thing *thing, Stamp stamp) {
    const Crab *crab = thing->state;
    const Guardian *guardian = &crab->guardian;
    bool wedged = guardian->act == CRAB_WEDGED;
    stamp = guardian_stamp(scene, thing, stamp);
    stamp.angle = thing->angle + (wedged ? 0.12F * scene_wave(scene, 9, 0) : 0);
    stamp.grow += 0.6F * (thing->extent - 1) - (wedged ? 0.08F : 0);
    stamp.fade = float_max(stamp.fade, 1 - 2 * thing->extent);
    for (int side = -1; side <= 1; side += 2) {
        paint_legs(scene, crab, stamp, (float)side);
        paint_claw(scene, guardian, stamp, (float)side);
    }
    for (int i = -3; i <= 3; i++) {
        Vec2 out = trig_direction(PI + 0.42F * (float)i);
        Stamp barb = stamp_part(stamp, vec2(out.x, 1.35F * out.y), PI + 0.36F * (float)i);
        paint(scene, BARB, &barb);
    }
    paint(scene, SHELL, &stamp);
    for (int i = 0; i < guardian->wounds / 2; i++) {
        Stamp crack = stamp_part(stamp, vec2(0, 0), (i % 2 ? -1 : 1) * (1.3F + 0.35F * (float)i));
        paint(scene, CRACK, &crack);
    }
    Stamp works = stamp_part(stamp, vec2(-0.08F, 0), crab->stride);
    works.ink = INK_STEEL;
    paint_gear(scene, works, 0.54F, 0.5F, 0.1F);
    if (wedged) paint(scene, HEART, &stamp);
    bool angry = guardian->act == CRAB_AIM || guardian->act == CRAB_CHARGE;
    for (int side = -1; side <= 1; side += 2)
        paint_eye(scene, thing, stamp_part(stamp, vec2(0.92F, 0.42F * (float)side), 0), 0.29F,
                  0.55F, angry);
}

static void paint_marks(DrawContext *scene, const Thing *thing, Stamp stamp) {
    const Crab *crab = thing->state;
    const Guardian *guardian = &crab->guardian;
    if (guardian->act == CRAB_AIM)
        paint_lane(scene, stamp.at, scene_spot(scene, crab->mark), CRAB_RADIUS,
                   guardian_progress(guardian, CRAB_AIM_TICKS));
    if (guardian->act == CRAB_WEDGED)
        paint_opening(scene, stamp.at, CRAB_RADIUS + 1.1F,
                      1.3F - guardian_progress(guardian, CRAB_WEDGED_TICKS));
}

const ThingLook CRAB_LOOK = {{[PASS_FLOOR] = paint_marks, [PASS_STANDING] = paint_crab},
                             ARENA_REACH};

// Its grating draws back into the rim.
static void paint_drain(DrawContext *scene, const Thing *drain, Stamp stamp) {
    float cover = 0.01F + (DRAIN_RADIUS - 0.06F) * (1 - drain->extent);
    // clang-format off
    const ModelShape grating[] = {
        {.radius = DRAIN_RADIUS - 0.05F, .ink = INK_IRON, .hollow = cover, .bevel = 0.04F, .dashes = 2 * IRIS_LEAVES},
        {.radius = 0.72F, .ink = INK_BRASS, .hollow = 0.09F, .fade = drain->extent},
        {.radius = 0.3F, .ink = INK_BRASS, .bevel = 0.1F, .fade = drain->extent},
        {0}};
    // clang-format on
    paint(scene, WELL, &stamp);
    paint(scene, WHIRL, &(Stamp){stamp.at, .fade = 1 - drain->extent});
    stamp.angle = drain->extent;
    paint(scene, grating, &stamp);
    paint_opening(scene, stamp.at, DRAIN_RADIUS + 0.35F, drain->extent);
}

const ThingLook DRAIN_LOOK = {{[PASS_FLOOR] = paint_drain}, 3};

static void paint_bubble(DrawContext *scene, const Thing *bubble, Stamp stamp) {
    stamp.grow = float_min((float)bubble->ticks / BUBBLE_SWELL_TICKS, 1) - 1 +
                 0.05F * scene_wave(scene, 9, (float)bubble->handle.slot);
    paint(scene, FILM, &stamp);
}

const ThingLook BUBBLE_LOOK = {{[PASS_STANDING] = paint_bubble}};
