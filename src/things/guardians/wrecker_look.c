#include "base/trig.h"
#include "things/guardians/guardian_look.h"
#include "things/guardians/wrecker.h"

#define BOB_GROWTH 0.2F
#define HOISTED_RISE 1.1F // Tiles up the screen, so that the floor under it shows.
#define LINK_LENGTH 0.34F // Tiles.
#define TRAIL_SPEED 4.0F  // Tiles a second, from which it leaves a streak.

// clang-format off
static const ModelShape DIAL[] = {
    {.radius = 4.3F, .finish = FINISH_FLAT, .ink = INK_TRIM, .hollow = 0.05F, .fade = 0.45F},
    {.radius = 4.2F, .finish = FINISH_FLAT, .ink = INK_TRIM, .hollow = 0.22F, .dashes = 72, .fade = 0.65F},
    {.radius = 3.9F, .finish = FINISH_FLAT, .ink = INK_TRIM, .hollow = 0.03F, .fade = 0.55F},
    {.radius = 2.2F, .finish = FINISH_FLAT, .ink = INK_TRIM, .hollow = 0.03F, .fade = 0.6F},
    {.radius = 2.1F, .finish = FINISH_FLAT, .ink = INK_TRIM, .sprite = SPRITE_SPARKLE, .fade = 0.75F},
    {.radius = 1.4F, .finish = FINISH_FLAT, .ink = INK_TRIM, .sprite = SPRITE_SPARKLE, .fade = 0.75F, .turn = 0.125F},
    {0}};
static const ModelShape SPIKE[] = {
    {.radius = 0.24F, .finish = FINISH_FACETS, .ink = INK_HARM, .sprite = SPRITE_BLADE, .x = 1.2F, .length = 0.1F, .z = 0.3F},
    {0}};
static const ModelShape BOB[] = {
    {.radius = 1.12F, .ink = INK_IRON, .bevel = 0.2F, .height = 0.5F, .shadow = 1.1F},
    {.radius = 1.04F, .ink = INK_BRASS, .bevel = 0.5F, .z = 0.5F},
    {.radius = 0.76F, .finish = FINISH_FLAT, .ink = INK_BLACK, .z = 0.6F},
    {0}};
static const ModelShape RIVET[] = {{.radius = 0.06F, .ink = INK_STEEL, .x = 0.9F, .z = 0.6F}, {0}};
static const ModelShape CRACK[] = {
    {.radius = 0.36F, .finish = FINISH_FLAT, .ink = INK_BLACK, .sprite = SPRITE_CRACK, .x = 0.74F, .z = 0.6F}, {0}};
static const ModelShape FLAIL[] = {
    {.radius = FLAIL_RADIUS + 0.14F, .finish = FINISH_FACETS, .ink = INK_HARM, .sprite = SPRITE_BURR, .shadow = 0.6F, .spin = 1},
    {.radius = 0.22F, .ink = INK_BRASS},
    {0}};
static const ModelShape LINKS[2][2] = {
    {{.radius = 0.12F, .ink = INK_STEEL, .length = 0.11F, .hollow = 0.07F, .shadow = 0.9F}},
    {{.radius = 0.045F, .ink = INK_STEEL, .length = 0.18F}}};
static const ModelShape STAY[] = {{.radius = 0.045F, .ink = INK_BRASS, .shadow = 1.6F}, {0}};
static const ModelShape STREAK[] = {{.radius = 1, .finish = FINISH_GLOW, .ink = INK_FLAME, .fade = 0.5F}, {0}};

static const ModelShape PLINTH[] = {
    {.radius = PILLAR_RADIUS + 0.14F, .finish = FINISH_MATTE, .ink = INK_WALL, .bevel = 0.1F, .height = 0.15F, .shadow = 0.3F},
    {0}};
static const ModelShape COLUMN[] = {
    {.radius = PILLAR_RADIUS - 0.05F, .finish = FINISH_MATTE, .ink = INK_WALL, .bevel = 0.08F, .height = 1.3F, .shadow = 1.5F},
    {.radius = PILLAR_RADIUS, .finish = FINISH_MATTE, .ink = INK_WALL, .hollow = 0.2F, .bevel = 0.05F, .dashes = 14, .z = 1.3F},
    {.radius = 0.58F, .ink = INK_BRASS, .hollow = 0.08F, .z = 1.3F},
    {0}};
static const ModelShape KEYSTONE[] = {
    {.radius = 0.42F, .finish = FINISH_ENAMEL, .ink = INK_GOLD, .sprite = SPRITE_ROSE, .bevel = 0.1F, .z = 1.3F}, {0}};
static const ModelShape SHEATH[] = {
    {.radius = PILLAR_RADIUS + 0.03F, .ink = INK_IRON, .hollow = 0.24F, .bevel = 0.08F, .z = 1.3F},
    {.radius = 0.3F, .ink = INK_IRON, .z = 1.3F},
    {0}};
static const ModelShape SPLIT[] = {
    {.radius = 0.55F, .finish = FINISH_FLAT, .ink = INK_BLACK, .sprite = SPRITE_CRACK, .x = 0.3F, .z = 1.3F}, {0}};
static const ModelShape RUBBLE[] = {
    {.radius = 0.2F, .finish = FINISH_MATTE, .ink = INK_WALL, .x = 0.5F, .length = 0.08F, .square = 0.8F, .bevel = 0.08F, .shadow = 0.2F, .turn = 0.1F},
    {0}};
// clang-format on

static void paint_chain(DrawContext *scene, Vec2 from, Vec2 to, Stamp stamp) {
    Vec2 along = vec2_sub(to, from);
    stamp.angle = trig_atan2(along.y, along.x);
    for (int i = 0; i < (int)(vec2_length(along) / LINK_LENGTH + 0.5F); i++) {
        stamp.at = vec2_move(from, vec2_unit(along), ((float)i + 0.5F) * LINK_LENGTH);
        paint(scene, LINKS[i % 2], &stamp);
    }
}

static void paint_floor(DrawContext *scene, const Thing *thing, Stamp stamp) {
    const Wrecker *wrecker = thing->state;
    paint_at(scene, DIAL, scene_spot(scene, wrecker->guardian.seat), 0);
    float speed = vec2_length(wrecker->velocity);
    if (speed > TRAIL_SPEED)
        paint_between(scene, STREAK, stamp.at, vec2_move(stamp.at, wrecker->velocity, -0.25F),
                      (Stamp){.fade = 2 - speed / TRAIL_SPEED});
    if (wrecker->quake == 0) return;
    const ModelShape wave[] = {{.radius = wrecker->quake, .finish = FINISH_LIGHT, .hollow = 0.12F},
                               {.radius = wrecker->quake - 0.3F,
                                .finish = FINISH_LIGHT,
                                .hollow = 0.3F,
                                .dashes = 90,
                                .fade = 0.6F},
                               {0}};
    paint(scene, wave,
          &(Stamp){scene_spot(scene, wrecker->quake_centre), .fade = wrecker->quake / 12,
                   .ink = INK_WHITE});
}

static void paint_bob(DrawContext *scene, const Thing *thing, Stamp stamp) {
    const Wrecker *wrecker = thing->state;
    const Guardian *guardian = &wrecker->guardian;
    stamp = guardian_stamp(scene, thing, stamp);
    for (int side = 0; side < 2 && thing->extent > 0.4F; side++) {
        Stamp flail = stamp;
        flail.at = vec2_move(stamp.at, trig_direction(thing->angle + PI * (float)side),
                             FLAIL_ORBIT * thing->extent);
        paint_chain(scene, stamp.at, flail.at, stamp);
        paint(scene, FLAIL, &flail);
    }
    stamp.grow += BOB_GROWTH + 0.1F * wrecker->height;
    stamp.at.y -= HOISTED_RISE * wrecker->height;
    stamp.lift = 0.4F * wrecker->height;
    stamp.angle = thing->angle * (float)int_min(guardian->phase, 1);
    paint_round(scene, SPIKE, stamp, 12);
    paint(scene, BOB, &stamp);
    paint_round(scene, RIVET, stamp, 12);
    for (int i = 0; i < guardian->wounds / 2; i++) {
        Stamp crack = stamp_part(stamp, vec2(0, 0), 2.4F * (float)i);
        paint(scene, CRACK, &crack);
    }
    stamp.ink = INK_STEEL;
    paint_gear(scene, stamp, 0.73F, 0.6F, -0.2F);
    paint_eye(scene, thing, stamp, 0.46F, 0.7F, guardian->act != WRECKER_SWING);
}

// The winch hangs between the pillars, and pays out the chain.
static void paint_rig(DrawContext *scene, const Thing *thing, Stamp stamp) {
    const Wrecker *wrecker = thing->state;
    stamp = guardian_stamp(scene, thing, stamp);
    Vec2 bob = vec2(stamp.at.x, stamp.at.y - HOISTED_RISE * wrecker->height);
    Vec2 seat = scene_spot(scene, wrecker->guardian.seat);
    stamp.at = vec2_move(seat, vec2_sub(bob, seat), 0.06F);
    Vec2 out = vec2_sub(bob, stamp.at);
    for (const Thing *pillar = NULL; (pillar = parts_next(scene->stage, &PILLAR, pillar));) {
        Vec2 foot = scene_mover(scene, &pillar->mover);
        Vec2 top = vec2_move(foot, scene_rise(scene, foot), 1.3F);
        Vec2 way = vec2_unit(vec2_sub(stamp.at, top));
        if (pillar->phase < GUARDIAN_PHASES)
            paint_between(scene, STAY, vec2_move(top, way, 0.6F), vec2_move(stamp.at, way, -0.6F),
                          stamp);
    }
    if (vec2_length(out) > 0.6F)
        paint_chain(scene, vec2_move(bob, vec2_unit(out), -0.5F), stamp.at, stamp);
    // It gives way to the eye, when that is under it.
    stamp.fade = float_max(stamp.fade, 1.6F - vec2_length(out));
    stamp.ink = INK_BRASS;
    stamp.angle = 2 * vec2_length(out);
    paint_gear(scene, stamp, 0.62F, 0, 0);
}

const ThingLook WRECKER_LOOK = {
    {[PASS_FLOOR] = paint_floor, [PASS_STANDING] = paint_bob, [PASS_OVERHEAD] = paint_rig},
    ARENA_REACH};

static bool is_open(const DrawContext *scene, const Thing *pillar) {
    const Guardian *guardian = guardian_of(parts_next(scene->stage, &WRECKER, NULL));
    return pillar_is_open(pillar, guardian);
}

static void paint_footing(DrawContext *scene, const Thing *pillar, Stamp stamp) {
    if (is_open(scene, pillar)) paint_opening(scene, stamp.at, PILLAR_RADIUS + 0.45F, 1);
    paint(scene, PLINTH, &stamp);
    if (pillar->phase == GUARDIAN_PHASES) paint_round(scene, RUBBLE, stamp, 5);
}

static void paint_pillar(DrawContext *scene, const Thing *pillar, Stamp stamp) {
    if (pillar->phase == GUARDIAN_PHASES) return;
    paint(scene, COLUMN, &stamp);
    paint_round(scene, SPLIT, stamp, pillar->phase == 2 ? 3 : pillar->phase);
    paint(scene, is_open(scene, pillar) ? KEYSTONE : SHEATH, &stamp);
}

const ThingLook PILLAR_LOOK = {{[PASS_FLOOR] = paint_footing, [PASS_STANDING] = paint_pillar}, 3};
