#include "base/trig.h"
#include "things/cannonball.h"
#include "things/guardians/foundry.h"
#include "things/guardians/guardian_look.h"

#define RECOIL 0.5F // Tiles.
enum { MOUTH_BARS = 7, FLANK_RIVETS = 9, PUFFS = 4 };

// clang-format off
static const ModelShape CASING[] = {
    {.radius = 2.3F, .ink = INK_IRON, .y = 0.2F, .length = 4.2F, .square = 0.8F, .bevel = 0.2F, .shadow = 0.8F},
    {.radius = 1.35F, .ink = INK_BRASS, .y = -0.55F, .length = 4.9F, .square = 0.7F, .bevel = 0.14F},
    {.radius = 1.1F, .finish = FINISH_FLAT, .ink = INK_BLACK, .y = -0.55F, .length = 4.9F, .square = 0.7F},
    {.radius = 1.1F, .finish = FINISH_GLOW, .ink = INK_FLAME, .y = -0.55F, .length = 4.9F, .fade = 0.7F},
    {0}};
static const ModelShape RIVET[] = {{.radius = 0.07F, .ink = INK_STEEL}, {0}};
static const ModelShape BOILER[] = {
    {.radius = 1.9F, .ink = INK_IRON, .bevel = 0.12F, .shadow = 0.9F},
    {.radius = 1.76F, .ink = INK_BRASS, .bevel = 0.8F},
    {.radius = 1.2F, .finish = FINISH_FLAT, .ink = INK_BLACK},
    {.radius = 1.14F, .finish = FINISH_ENAMEL, .ink = INK_FLAME, .hollow = 0.3F, .dashes = 16, .spin = 0.05F},
    {0}};
static const ModelShape BOLT[] = {{.radius = 0.09F, .ink = INK_STEEL, .x = 1.5F}, {0}};
static const ModelShape CRACK[] = {
    {.radius = 0.42F, .finish = FINISH_FLAT, .ink = INK_BLACK, .sprite = SPRITE_CRACK, .x = 1.45F}, {0}};
static const ModelShape ROD[] = {{.radius = 0.1F, .ink = INK_STEEL, .shadow = 0.3F}, {0}};
static const ModelShape PIN[] = {{.radius = 0.17F, .ink = INK_BRASS}, {0}};
static const ModelShape CHIMNEY[] = {
    {.radius = 0.62F, .ink = INK_IRON, .bevel = 0.1F, .height = 0.9F, .shadow = 1},
    {.radius = 0.62F, .ink = INK_BRASS, .hollow = 0.16F, .z = 0.9F},
    {.radius = 0.46F, .finish = FINISH_FLAT, .ink = INK_BLACK, .z = 0.9F},
    {.radius = 0.42F, .finish = FINISH_GLOW, .ink = INK_FLAME, .z = 0.9F},
    {0}};
static const ModelShape SMOKE[] = {{.radius = 0.5F, .finish = FINISH_SHADE, .ink = INK_BLACK, .z = 1, .fade = 0.35F}, {0}};
static const ModelShape ARCH[] = {
    {.radius = 0.75F, .ink = INK_BRASS, .y = -0.7F, .length = MOUTH_HALF_WIDTH - 0.55F, .square = 0.6F, .bevel = 0.1F},
    {.radius = 0.66F, .finish = FINISH_FLAT, .ink = INK_BLACK, .y = -0.6F, .length = MOUTH_HALF_WIDTH - 0.66F, .square = 0.7F},
    {0}};
static const ModelShape FIRE[] = {
    {.radius = 0.6F, .finish = FINISH_ENAMEL, .ink = INK_GOLD, .y = -0.6F, .length = MOUTH_HALF_WIDTH - 0.68F, .square = 0.7F},
    {.radius = 0.9F, .finish = FINISH_GLOW, .ink = INK_FLAME, .y = -0.4F, .length = 0.6F},
    {0}};
static const ModelShape TOOTH[] = {{.radius = 0.1F, .ink = INK_STEEL}, {0}};
static const ModelShape INTAKE[] = {
    {.radius = 0.36F, .finish = FINISH_LIGHT, .ink = INK_GOLD, .sprite = SPRITE_CHEVRONS, .turn = -0.25F}, {0}};
static const ModelShape CARRIAGE[] = {
    {.radius = 0.72F, .ink = INK_IRON, .bevel = 0.1F, .shadow = 0.7F},
    {.radius = 0.78F, .ink = INK_BRASS, .hollow = 0.16F, .bevel = 0.04F, .dashes = 14},
    {0}};
static const ModelShape BARREL[] = {
    {.radius = 0.36F, .ink = INK_STEEL, .x = 0.8F, .length = 0.75F, .square = 0.5F, .bevel = 0.34F, .shadow = 0.8F},
    {.radius = 0.45F, .ink = INK_BRASS, .x = 1.75F, .length = -0.3F, .square = 0.6F},
    {.radius = 0.41F, .ink = INK_BRASS, .x = 1.0F, .length = -0.33F, .square = 0.6F},
    {.radius = 0.5F, .ink = INK_BRASS},
    {0}};
static const ModelShape HEAT[] = {{.radius = 0.7F, .finish = FINISH_GLOW, .ink = INK_HARM, .x = 1.8F}, {0}};
static const ModelShape BLAST[] = {
    {.radius = 0.9F, .finish = FINISH_LIGHT, .ink = INK_FLAME, .sprite = SPRITE_SPARKLE, .x = 2.6F, .length = 0.4F}, {0}};
// clang-format on

// A flywheel, the wheel that it drives, its crank and a chimney.
static void paint_flank(DrawContext *scene, const Guardian *guardian, Stamp stamp, float side) {
    float spin = side * 0.14F * (float)(guardian->phase + 1);
    Stamp wheel = stamp_part(stamp, vec2(3.35F * side, -0.55F), 0);
    Stamp pinion = stamp_part(stamp, vec2(5.1F * side, -0.3F), 0);
    pinion.ink = INK_STEEL;
    paint_gear(scene, pinion, 0.72F, 0, -spin * 1.6F);
    wheel.ink = INK_BRASS;
    paint_gear(scene, wheel, 1.15F, 0, spin);
    Stamp crank =
        stamp_part(wheel, vec2_scale(trig_direction(TAU * scene_cycle(scene, spin)), 0.6F), 0);
    paint_between(scene, ROD, crank.at, vec2(crank.at.x - 1.9F * side, wheel.at.y), stamp);
    paint(scene, PIN, &crank);
    for (int i = 0; i < FLANK_RIVETS; i++) {
        Stamp rivet = stamp_part(stamp, vec2(side * (2 + 0.48F * (float)i), 0.68F), 0);
        paint(scene, RIVET, &rivet);
    }
    Stamp chimney = stamp_part(stamp, vec2(5.4F * side, -1.7F), 0);
    paint(scene, CHIMNEY, &chimney);
    for (int i = 0; i < PUFFS; i++) {
        float age = fmodf(scene_cycle(scene, 0.5F) + (float)i / PUFFS, 1);
        paint(scene, SMOKE,
              &(Stamp){vec2_move(chimney.at, vec2(-0.4F * side, -2), age),
                       .grow = 1.5F * age - 0.3F, .fade = float_max(age, stamp.fade)});
    }
}

static void paint_mouth(DrawContext *scene, Stamp stamp, float open) {
    paint(scene, ARCH, &stamp);
    Stamp fire = stamp;
    fire.fade = float_max(stamp.fade, 0.85F - open * (0.8F + 0.05F * scene_wave(scene, 17, 0)));
    paint(scene, FIRE, &fire);
    for (int i = 0; i < MOUTH_BARS; i++) {
        float x = MOUTH_HALF_WIDTH * 1.7F * ((float)i / (MOUTH_BARS - 1) - 0.5F);
        paint_between(scene, TOOTH, stamp_part(stamp, vec2(x, -1.2F), 0).at,
                      stamp_part(stamp, vec2(x, -0.05F - 1.05F * open), 0).at, stamp);
    }
}

static void paint_gun(DrawContext *scene, const Thing *thing, Stamp stamp) {
    const Foundry *foundry = thing->state;
    float kick = (float)thing->ticks / FOUNDRY_RECOIL_TICKS;
    stamp = stamp_part(stamp, vec2(foundry->carriage, FOUNDRY_RAIL), 2 * foundry->carriage);
    paint(scene, CARRIAGE, &stamp);
    stamp.angle = thing->angle;
    stamp = stamp_part(stamp, vec2(-RECOIL * kick * kick, 0), 0);
    paint(scene, BARREL, &stamp);
    stamp.fade = 1 - guardian_progress(&foundry->guardian, FOUNDRY_AIM_TICKS);
    if (foundry->guardian.act == FOUNDRY_AIM) paint(scene, HEAT, &stamp);
    stamp.fade = 1 - kick * kick;
    paint(scene, BLAST, &stamp);
}

static void paint_foundry(DrawContext *scene, const Thing *thing, Stamp stamp) {
    const Foundry *foundry = thing->state;
    const Guardian *guardian = &foundry->guardian;
    stamp = guardian_stamp(scene, thing, stamp);
    stamp.grow /= 4;
    paint(scene, CASING, &stamp);
    paint_flank(scene, guardian, stamp, -1);
    paint_flank(scene, guardian, stamp, 1);
    Stamp boiler = stamp_part(stamp, vec2(0, -0.85F), 0);
    boiler.grow += 0.02F * scene_wave(scene, 3, 0);
    paint(scene, BOILER, &boiler);
    paint_round(scene, BOLT, boiler, 14);
    paint_round(scene, CRACK, boiler, guardian->wounds / 2);
    paint_eye(scene, thing, boiler, 0.8F, 0,
              guardian->act == FOUNDRY_AIM || guardian->act == FOUNDRY_TRACK);
    for (int mouth = -1; mouth <= 1; mouth++)
        paint_mouth(scene, stamp_part(stamp, vec2(MOUTH_GAP * (float)mouth, FOUNDRY_FACE), 0),
                    mouth == foundry->mouth ? thing->extent : 0);
    paint_gun(scene, thing, stamp);
}

static void paint_lanes(DrawContext *scene, const Thing *thing) {
    const Guardian *guardian = guardian_of(thing);
    int fan = foundry_fan(thing->state);
    for (int i = -fan; i <= fan; i++) {
        Vec2 from = foundry_shot_start(thing, i);
        Vec2 to = guardian_reach(guardian, from, foundry_shot_way(thing, i), CANNONBALL_RADIUS);
        paint_lane(scene, scene_spot(scene, from), scene_spot(scene, to), CANNONBALL_RADIUS + 0.1F,
                   guardian_progress(guardian, FOUNDRY_AIM_TICKS));
    }
}

static void paint_marks(DrawContext *scene, const Thing *thing, Stamp stamp) {
    const Foundry *foundry = thing->state;
    if (foundry->guardian.act == FOUNDRY_AIM) paint_lanes(scene, thing);
    if (thing->extent == 0) return;

    Vec2 mouth = scene_spot(scene, foundry_mouth(foundry));
    paint_glow(scene, mouth, 4.5F, INK_FLAME, 0.6F * thing->extent);
    for (int i = 0; i < 3; i++) {
        float near = ((float)i + scene_cycle(scene, 1.5F)) / 3;
        stamp.at = vec2(mouth.x, mouth.y + 3 * (1 - near));
        stamp.fade = 1 - near * thing->extent;
        paint(scene, INTAKE, &stamp);
    }
    for (const Thing *shot = NULL; (shot = parts_next(scene->stage, &CANNONBALL, shot));)
        if (!cannonball_is_hot(shot) && !shot->mover.falling)
            paint_opening(scene, scene_mover(scene, &shot->mover), CANNONBALL_RADIUS + 0.22F,
                          thing->extent);
}

const ThingLook FOUNDRY_LOOK = {{[PASS_FLOOR] = paint_marks, [PASS_STANDING] = paint_foundry},
                                ARENA_REACH};
