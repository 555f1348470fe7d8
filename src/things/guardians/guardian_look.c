#include "things/guardians/guardian_look.h"

#include "base/trig.h"

#define SHUDDER 0.09F // Tiles.
#define TEETH_PER_TILE 22.0F
#define CHEVRON_GAP 1.3F // Tiles.
enum { BURST_TICKS = 14 };

Stamp guardian_stamp(const DrawContext *scene, const Thing *thing, Stamp stamp) {
    const Guardian *guardian = guardian_of(thing);
    stamp.flash = 0.8F * (float)guardian->flash_ticks / FLASH_TICKS;
    if (guardian->act == ACT_REEL || guardian->act == ACT_DIE || guardian->flash_ticks > 0)
        stamp.at =
            vec2_move(stamp.at, vec2(scene_wave(scene, 61, 0), scene_wave(scene, 47, 1)), SHUDDER);
    if (guardian->act == ACT_DIE) {
        float burst = float_clamp((float)(guardian->ticks - BURST_TICK) / BURST_TICKS, 0, 1);
        stamp.grow = 0.5F * burst;
        stamp.fade = burst;
        stamp.flash = float_max(stamp.flash, 0.6F * guardian_progress(guardian, BURST_TICK));
    }
    return stamp;
}

Stamp stamp_part(Stamp stamp, Vec2 offset, float turn) {
    stamp.at =
        vec2_move(stamp.at, vec2_rotate(offset, trig_direction(stamp.angle)), 1 + stamp.grow);
    stamp.angle += turn;
    return stamp;
}

void paint_round(DrawContext *scene, const ModelShape *model, Stamp stamp, int count) {
    for (int i = 0; i < count; i++) {
        paint(scene, model, &stamp);
        stamp.angle += TAU / (float)count;
    }
}

void paint_gear(DrawContext *scene, Stamp stamp, float radius, float z, float spin) {
    float tooth = float_min(0.14F, radius / 4);
    float rim = radius - tooth;
    int teeth = int_max((int)(radius * TEETH_PER_TILE * 0.7F), 8);
    // clang-format off
    const ModelShape gear[] = {
        {.radius = radius, .hollow = 1.5F * tooth, .bevel = 0.03F, .dashes = teeth, .z = z},
        {.radius = rim, .hollow = tooth, .bevel = 0.04F, .z = z},
        {.radius = tooth / 2.4F, .length = rim - tooth, .square = 1, .z = z},
        {.radius = tooth / 2.4F, .length = rim - tooth, .square = 1, .z = z, .turn = 1 / 3.0F},
        {.radius = tooth / 2.4F, .length = rim - tooth, .square = 1, .z = z, .turn = 2 / 3.0F},
        {.radius = radius / 4, .z = z},
        {0}};
    // clang-format on
    stamp.angle += TAU * scene_cycle(scene, spin);
    paint(scene, gear, &stamp);
}

void paint_eye(DrawContext *scene, const Thing *thing, Stamp stamp, float radius, float z,
               bool angry) {
    const Guardian *guardian = guardian_of(thing);
    float open = guardian->act == ACT_WAKE ? guardian_progress(guardian, WAKE_TICKS / 2) : 1;
    Ink ink = !guardian_is_fighting(guardian) ? INK_WHITE : angry ? INK_HARM : INK_FLAME;
    // clang-format off
    const ModelShape socket[] = {
        {.radius = radius, .ink = INK_BRASS, .bevel = radius / 5, .z = z},
        {.radius = radius * 0.8F, .finish = FINISH_FLAT, .ink = INK_BLACK, .z = z},
        {0}};
    const ModelShape iris[] = {
        {.radius = radius * 0.6F, .finish = FINISH_ENAMEL, .ink = ink, .z = z},
        {.radius = radius * 0.42F, .finish = FINISH_FLAT, .ink = INK_BLACK, .length = -radius * (angry ? 0.32F : 0.22F), .z = z},
        {.radius = radius * 1.1F, .finish = FINISH_GLOW, .ink = ink, .z = z, .fade = 0.6F},
        {0}};
    // clang-format on
    paint(scene, socket, &stamp);
    stamp.at = vec2_move(stamp.at, vec2_limit(vec2_sub(scene->ball, stamp.at), 1), radius / 5);
    stamp.angle = 0;
    stamp.narrow = 0.9F * (1 - open);
    stamp.bright = true;
    paint(scene, iris, &stamp);
}

void paint_target(DrawContext *scene, Vec2 at, float radius, float progress) {
    // clang-format off
    const ModelShape target[] = {
        {.radius = radius, .finish = FINISH_FLAT, .fade = 0.86F},
        {.radius = 0.01F + radius * progress, .finish = FINISH_FLAT, .fade = 0.66F},
        {.radius = radius, .finish = FINISH_FLAT, .hollow = 0.07F},
        {0}};
    const ModelShape barb[] = {
        {.radius = 0.17F, .finish = FINISH_FLAT, .sprite = SPRITE_BLADE, .x = radius - 0.2F, .turn = 0.5F},
        {0}};
    // clang-format on
    Stamp stamp = {at, progress, .fade = 1 - 8 * progress, .ink = INK_HARM, .bright = true};
    paint(scene, target, &stamp);
    paint_round(scene, barb, stamp, 6);
}

void paint_lane(DrawContext *scene, Vec2 from, Vec2 to, float half_width, float progress) {
    const ModelShape lane[] = {{.radius = half_width, .finish = FINISH_FLAT, .fade = 0.8F}, {0}};
    const ModelShape edge[] = {
        {.radius = half_width, .finish = FINISH_FLAT, .hollow = 0.05F, .fade = 0.2F}, {0}};
    const ModelShape chevron[] = {{.radius = float_min(half_width * 0.8F, 0.45F),
                                   .finish = FINISH_FLAT,
                                   .sprite = SPRITE_CHEVRONS,
                                   .fade = 0.25F},
                                  {0}};
    Stamp stamp = {.fade = 1 - 8 * progress, .ink = INK_HARM, .bright = true};
    paint_between(scene, lane, from, to, stamp);
    paint_between(scene, lane, from, vec2_lerp(from, to, progress), stamp);
    paint_between(scene, edge, from, to, stamp);
    Vec2 along = vec2_sub(to, from);
    stamp.angle = trig_atan2(along.y, along.x);
    for (int i = 0; i < (int)(vec2_length(along) / CHEVRON_GAP); i++) {
        stamp.at =
            vec2_move(from, vec2_unit(along), ((float)i + scene_cycle(scene, 2)) * CHEVRON_GAP);
        paint(scene, chevron, &stamp);
    }
}

void paint_opening(DrawContext *scene, Vec2 at, float radius, float strength) {
    const ModelShape mark[] = {
        {.radius = radius, .finish = FINISH_LIGHT, .hollow = 0.08F, .dashes = 12, .spin = 0.1F},
        {0}};
    paint_glow(scene, at, radius + 1.5F, INK_GOLD, 0.45F * strength);
    paint(scene, mark,
          &(Stamp){at, .grow = 0.04F * scene_wave(scene, 6, 0), .fade = 1 - 0.9F * strength,
                   .ink = INK_GOLD, .bright = true});
}
