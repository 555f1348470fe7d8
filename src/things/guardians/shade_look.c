#include "base/trig.h"
#include "things/guardians/guardian_look.h"
#include "things/guardians/shade.h"
#include "things/guardians/strike.h"

enum { FUSE_STEP_TICKS = 4, GIMBALS = 3 };

// clang-format off
static const ModelShape ORB[] = {
    {.radius = 1.7F, .finish = FINISH_GLOW, .ink = INK_VIOLET, .fade = 0.6F},
    {.radius = 0.92F, .finish = FINISH_BALL, .ink = INK_VIOLET, .shadow = 0.8F},
    {.radius = 0.9F, .finish = FINISH_SHADE, .ink = INK_BLACK, .bevel = 0.3F, .fade = 0.3F},
    {0}};
static const ModelShape RAYS[] = {
    {.radius = 0.2F, .finish = FINISH_FACETS, .sprite = SPRITE_BLADE, .x = 1.15F, .length = 0.16F}, {0}};
static const ModelShape GIMBAL[] = {{.radius = 1.62F, .ink = INK_BRASS, .hollow = 0.07F, .dashes = 2}, {0}};
static const ModelShape MOON[] = {{.radius = 0.14F, .ink = INK_GOLD, .y = 1.58F}, {0}};
static const ModelShape SEAM[] = {
    {.radius = 0.3F, .finish = FINISH_LIGHT, .ink = INK_GOLD, .sprite = SPRITE_CRACK, .x = 0.62F}, {0}};
static const ModelShape ECHO[] = {
    {.radius = ECHO_RADIUS + 0.2F, .finish = FINISH_FACETS, .ink = INK_HARM, .sprite = SPRITE_BURR, .spin = -0.6F},
    {.radius = ECHO_RADIUS - 0.08F, .ink = INK_VIOLET},
    {0}};
static const ModelShape FUSE[] = {{.radius = 0.07F, .finish = FINISH_FLAT, .ink = INK_HARM}, {0}};
static const ModelShape GLASS[] = {
    {.radius = 0.5F, .finish = FINISH_GLOW, .ink = INK_VIOLET, .fade = 0.65F},
    {.radius = 0.03F, .finish = FINISH_LIGHT, .ink = INK_WHITE, .fade = 0.4F},
    {0}};
static const ModelShape FOCUS[] = {
    {.radius = 0.9F, .finish = FINISH_LIGHT, .ink = INK_VIOLET, .sprite = SPRITE_SPARKLE, .spin = 0.1F},
    {.radius = 1.0F, .finish = FINISH_LIGHT, .ink = INK_VIOLET, .hollow = 0.04F, .dashes = 24},
    {0}};
static const ModelShape TIE[] = {{.radius = 0.018F, .finish = FINISH_LIGHT, .ink = INK_VIOLET, .fade = 0.4F}, {0}};
static const ModelShape SLOT[] = {
    {.radius = SAW_RADIUS + 0.2F, .ink = INK_BRASS, .bevel = 0.06F},
    {.radius = SAW_RADIUS + 0.1F, .finish = FINISH_FLAT, .ink = INK_BLACK},
    {0}};
static const ModelShape TOOTH[] = {
    {.radius = 0.18F, .finish = FINISH_FACETS, .ink = INK_HARM, .sprite = SPRITE_BLADE, .x = SAW_RADIUS - 0.14F, .length = 0.08F, .turn = 0.1F},
    {0}};
static const ModelShape PLATE[] = {
    {.radius = SAW_RADIUS - 0.22F, .ink = INK_STEEL, .bevel = 0.08F},
    {.radius = 0.48F, .finish = FINISH_FLAT, .ink = INK_BLACK, .hollow = 0.1F, .dashes = 5},
    {.radius = 0.2F, .ink = INK_BRASS},
    {0}};
// clang-format on

// A line across the arena, or a point at its middle, and a thread from the ball to its image.
static void paint_mirror(DrawContext *scene, const Guardian *guardian, Vec2 shade) {
    Stamp stamp = {scene_spot(scene, guardian->seat), .bright = true};
    if (guardian->act == SHADE_GATHER) stamp.fade = 1 - guardian_progress(guardian, 30);
    Vec2 half = guardian->phase == 0 ? vec2(0, (float)guardian->floor.height / 2)
                                     : vec2((float)guardian->floor.width / 2, 0);
    if (guardian->phase == GUARDIAN_PHASES - 1)
        paint(scene, FOCUS, &stamp);
    else
        paint_between(scene, GLASS, vec2_sub(stamp.at, half), vec2_add(stamp.at, half), stamp);
    paint_between(scene, TIE, scene->ball, shade, stamp);
}

// The walls are lost in the dark, so their foot glows.
static void paint_rim(DrawContext *scene, const Guardian *guardian) {
    float half_width = (float)guardian->floor.width / 2;
    float longer = (float)guardian->floor.height / 2 - half_width;
    // clang-format off
    const ModelShape rim[] = {
        {.radius = half_width, .finish = FINISH_LIGHT, .length = longer, .square = 1 - 1 / half_width, .hollow = 0.06F, .fade = 0.25F},
        {.radius = half_width, .finish = FINISH_LIGHT, .length = longer, .square = 1 - 1 / half_width, .hollow = 0.22F, .fade = 0.85F},
        {0}};
    // clang-format on
    paint(scene, rim,
          &(Stamp){scene_spot(scene, guardian->seat), PI / 2, .ink = INK_VIOLET, .bright = true});
}

// The trail burns red wherever something is still to come along it.
static void paint_marks(DrawContext *scene, const Thing *thing, Stamp stamp) {
    const Shade *shade = thing->state;
    int act = shade->guardian.act;
    paint_rim(scene, &shade->guardian);
    if (act == SHADE_GATHER || act == SHADE_MIRROR) paint_mirror(scene, &shade->guardian, stamp.at);
    if (act == SHADE_MIRROR)
        paint_opening(scene, scene_spot(scene, shade->snare), SAW_RADIUS + 0.5F, 1);
    if (act < SHADE_POUNCE && !shade_echoes(shade)) return;
    int length = int_min(shade_echo_delay(shade_echoes(shade) - 1), shade->trail_count);
    for (int ago = shade->trail_count % FUSE_STEP_TICKS; ago < length; ago += FUSE_STEP_TICKS)
        paint(scene, FUSE,
              &(Stamp){scene_spot(scene, shade_trail(shade, ago)), .grow = (float)ago / 90,
                       .bright = true});
}

static void paint_echoes(DrawContext *scene, const Thing *thing) {
    const Shade *shade = thing->state;
    for (int i = 0; i < shade_echoes(shade); i++) {
        int delay = shade_echo_delay(i);
        float formed = (float)shade->trail_count / (float)delay;
        Stamp stamp = {scene_spot(scene, shade_trail(shade, delay)), .bright = true};
        if (formed < 1) {
            paint_target(scene, stamp.at, ECHO_RADIUS + 0.2F, formed);
            continue;
        }
        paint(scene, ECHO, &stamp);
        paint_eye(scene, thing, stamp, 0.26F, 0, true);
        paint_glow(scene, stamp.at, 2.2F, INK_VIOLET, 0.4F);
    }
}

static void paint_shade(DrawContext *scene, const Thing *thing, Stamp stamp) {
    const Guardian *guardian = guardian_of(thing);
    paint_echoes(scene, thing);
    stamp = guardian_stamp(scene, thing, stamp);
    stamp.bright = true;
    stamp.fade = float_max(stamp.fade, 0.9F - thing->extent);
    paint_glow(scene, stamp.at, 4, INK_VIOLET, 0.6F * (1 - stamp.fade));

    Stamp crown = stamp_part(stamp, vec2(0, 0), TAU * scene_cycle(scene, 0.12F));
    crown.ink = thing->extent == 1 ? INK_HARM : INK_VIOLET;
    paint_round(scene, RAYS, crown, 14);
    paint(scene, ORB, &stamp);
    paint_round(scene, SEAM, stamp, guardian->wounds / 2 + 1);
    paint_eye(scene, thing, stamp, 0.46F, 0, guardian->act >= SHADE_POUNCE);
    for (int i = 0; i < GIMBALS; i++) {
        Stamp ring =
            stamp_part(stamp, vec2(0, 0), TAU * scene_cycle(scene, 0.17F * (float)i - 0.21F));
        ring.grow += 0.1F * (float)i - 0.05F;
        paint(scene, MOON, &ring);
        paint(scene, GIMBAL, &ring);
    }
}

const ThingLook SHADE_LOOK = {{[PASS_FLOOR] = paint_marks, [PASS_STANDING] = paint_shade},
                              ARENA_REACH};

static void paint_saw(DrawContext *scene, const Thing *saw, Stamp stamp) {
    stamp.bright = true;
    stamp.fade = 1 - 4 * saw->extent;
    paint(scene, SLOT, &stamp);
    paint_glow(scene, stamp.at, 2.6F, INK_HARM, 0.35F * saw->extent);
    if (saw->extent < 1) paint_target(scene, stamp.at, SAW_RADIUS + 0.1F, saw->extent);
    stamp.grow = saw->extent - 1;
    stamp.angle = TAU * scene_cycle(scene, 1.3F);
    paint_round(scene, TOOTH, stamp, 12);
    paint(scene, PLATE, &stamp);
}

const ThingLook SAW_LOOK = {{[PASS_FLOOR] = paint_saw}, 3};
