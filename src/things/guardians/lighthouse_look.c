#include "base/trig.h"
#include "things/guardians/guardian_look.h"
#include "things/guardians/lighthouse.h"
#include "things/optics.h"

#define LAMP_Z 1.2F
#define SHELTER_LENGTH 2.4F // Tiles.

// clang-format off
static const ModelShape FROST[] = {
    {.radius = 0.36F, .finish = FINISH_FACETS, .ink = INK_SKY, .sprite = SPRITE_BLADE, .x = 1.75F, .length = 0.25F, .shadow = 0.2F, .fade = 0.2F},
    {0}};
static const ModelShape TOWER[] = {
    {.radius = LIGHTHOUSE_RADIUS + 0.05F, .finish = FINISH_MATTE, .ink = INK_WALL, .bevel = 0.14F, .height = 0.4F, .shadow = 1.8F},
    {.radius = LIGHTHOUSE_RADIUS, .finish = FINISH_MATTE, .ink = INK_IRON, .hollow = 0.2F, .bevel = 0.04F, .dashes = 12, .z = 0.4F},
    {.radius = 1.3F, .ink = INK_BRASS, .bevel = 0.1F, .height = LAMP_Z - 0.4F, .z = 0.4F},
    {.radius = 1.14F, .finish = FINISH_FLAT, .ink = INK_BLACK, .z = LAMP_Z},
    {0}};
static const ModelShape LENS[] = {
    {.radius = 0.9F, .finish = FINISH_ENAMEL, .ink = INK_SKY, .hollow = 0.13F, .z = LAMP_Z},
    {.radius = 0.74F, .finish = FINISH_ENAMEL, .ink = INK_WHITE, .hollow = 0.12F, .z = LAMP_Z},
    {0}};
static const ModelShape HOOD[] = {
    {.radius = 0.3F, .ink = INK_BRASS, .x = 1.4F, .length = 0.22F, .square = 0.7F, .bevel = 0.25F, .z = LAMP_Z / 2, .shadow = 0.9F},
    {.radius = 0.4F, .ink = INK_STEEL, .x = 1.82F, .length = -0.3F, .square = 0.6F, .z = LAMP_Z / 2},
    {.radius = 0.26F, .finish = FINISH_ENAMEL, .ink = INK_HARM, .sprite = SPRITE_BLADE, .x = 2.1F, .z = LAMP_Z / 2},
    {0}};
static const ModelShape SHUTTER[] = {
    {.radius = 0.36F, .finish = FINISH_FACETS, .ink = INK_STEEL, .sprite = SPRITE_BLADE, .x = 0.75F, .turn = 0.5F, .z = LAMP_Z},
    {0}};
static const ModelShape CRACK[] = {
    {.radius = 0.34F, .finish = FINISH_FLAT, .ink = INK_BLACK, .sprite = SPRITE_CRACK, .x = 1.25F, .z = 0.4F}, {0}};
static const ModelShape GAUGE[] = {
    {.radius = 1.32F, .finish = FINISH_LIGHT, .ink = INK_GOLD, .hollow = 0.2F, .z = LAMP_Z}, {0}};
static const ModelShape SCORCH[] = {
    {.radius = 0.7F, .finish = FINISH_GLOW},
    {.radius = 0.45F, .finish = FINISH_LIGHT, .ink = INK_WHITE, .sprite = SPRITE_SPARKLE, .spin = 1.5F},
    {0}};
static const ModelShape HAIR[] = {{.radius = 0.025F, .finish = FINISH_FLAT}, {0}};
static const ModelShape HAZE[] = {{.radius = 0.16F, .finish = FINISH_FLAT, .fade = 0.55F}, {0}};
static const ModelShape WAY[] = {{.radius = 0.3F, .finish = FINISH_FLAT, .ink = INK_HARM, .sprite = SPRITE_CHEVRONS}, {0}};
static const ModelShape SHELTER[] = {
    {.radius = SHELTER_HALF_WIDTH, .finish = FINISH_FLAT, .ink = INK_BLACK, .length = -SHELTER_HALF_WIDTH, .square = 0.6F, .fade = 0.65F},
    {.radius = SHELTER_HALF_WIDTH, .finish = FINISH_LIGHT, .ink = INK_GOLD, .length = -SHELTER_HALF_WIDTH, .square = 0.6F, .hollow = 0.05F, .fade = 0.3F},
    {0}};
// clang-format on

static bool is_open(const Guardian *guardian) {
    return guardian->act == LIGHTHOUSE_SEEK || guardian->act == LIGHTHOUSE_STARE;
}

static void paint_ground(DrawContext *scene, const Thing *thing, Stamp stamp) {
    const Lighthouse *lighthouse = thing->state;
    const Guardian *guardian = &lighthouse->guardian;
    paint_round(scene, FROST, stamp, 11);
    for (const Thing *mirror = NULL; (mirror = parts_next(scene->stage, &MIRROR, mirror));) {
        Vec2 at = scene_mover(scene, &mirror->mover);
        paint_between(scene, SHELTER, at,
                      vec2_move(at, vec2_unit(vec2_sub(at, stamp.at)), SHELTER_LENGTH), (Stamp){0});
    }
    // Arrows show which way each beam is about to go.
    for (int i = 0; i < lighthouse->ray_count && guardian->act == LIGHTHOUSE_KINDLE; i++) {
        for (int tiles = 3; tiles < 10; tiles += 2) {
            float angle = thing->angle + TAU * (float)i / (float)lighthouse->ray_count +
                          lighthouse->sense * (0.4F + 0.6F * scene_cycle(scene, 2)) / (float)tiles;
            paint(scene, WAY,
                  &(Stamp){vec2_move(stamp.at, trig_direction(angle), (float)tiles),
                           angle + lighthouse->sense * PI / 2, .bright = true});
        }
    }
}

// What a mirror throws back is gold, for it is the player's.
static void paint_ray(DrawContext *scene, const Lighthouse *lighthouse, const LighthouseRay *ray) {
    int act = lighthouse->guardian.act;
    Vec2 lamp = scene_spot(scene, lighthouse->guardian.seat);
    Vec2 end = scene_spot(scene, ray->end);
    Vec2 glint = scene_spot(scene, ray->glint);
    bool turned = is_open(&lighthouse->guardian) && spots_apart(end, glint) > 0;
    Stamp stamp = {end, .ink = INK_HARM, .bright = true};
    if (act == LIGHTHOUSE_KINDLE || act == LIGHTHOUSE_SEEK) {
        int ticks = act == LIGHTHOUSE_SEEK ? LIGHTHOUSE_SEEK_TICKS : LIGHTHOUSE_KINDLE_TICKS;
        stamp.grow = 2 * guardian_progress(&lighthouse->guardian, ticks);
        stamp.fade = 0.2F + 0.2F * scene_wave(scene, 30, 0);
        paint_between(scene, HAIR, lamp, end, stamp);
        stamp.ink = INK_GOLD;
        if (turned) paint_between(scene, HAIR, end, glint, stamp);
        return;
    }
    paint_between(scene, HAZE, lamp, end, stamp);
    paint_beam(scene, lamp, end, INK_HARM, 1);
    paint(scene, SCORCH, &stamp);
    if (!turned) return;
    paint_beam(scene, end, glint, INK_GOLD, 1);
    paint(scene, SCORCH,
          &(Stamp){glint, .grow = lighthouse->scorched, .ink = INK_GOLD, .bright = true});
}

static void paint_lighthouse(DrawContext *scene, const Thing *thing, Stamp stamp) {
    const Lighthouse *lighthouse = thing->state;
    const Guardian *guardian = &lighthouse->guardian;
    for (int i = 0; i < lighthouse->ray_count; i++)
        paint_ray(scene, lighthouse, &lighthouse->rays[i]);
    stamp = guardian_stamp(scene, thing, stamp);
    stamp.flash = float_max(stamp.flash, lighthouse->scorched ? 0.3F * thing->extent : 0);
    Stamp turret = stamp_part(stamp, vec2(0, 0), thing->angle);
    paint(scene, TOWER, &stamp);
    paint_round(scene, CRACK, stamp, guardian->wounds / 2);
    paint_round(scene, HOOD, turret, is_open(guardian) ? 1 : guardian->phase + 1);
    turret.ink = INK_BRASS;
    paint_gear(scene, turret, 1.42F, LAMP_Z, 0);
    paint(scene, LENS, &turret);
    paint_eye(scene, thing, stamp, 0.58F, LAMP_Z,
              guardian->act == LIGHTHOUSE_STARE || guardian->act == LIGHTHOUSE_SWEEP);
    if (is_open(guardian))
        paint_opening(scene, stamp.at, LIGHTHOUSE_RADIUS + 0.9F, 1);
    else
        paint_round(scene, SHUTTER, turret, 9);
    stamp.gap = 1 - thing->extent;
    if (thing->extent > 0 && is_open(guardian)) paint(scene, GAUGE, &stamp);
}

const ThingLook LIGHTHOUSE_LOOK = {
    {[PASS_FLOOR] = paint_ground, [PASS_STANDING] = paint_lighthouse}, ARENA_REACH};
