#include "worlds/labyrinth/look/machine.h"

#include "base/trig.h"
#include "worlds/labyrinth/labyrinth.h"

#define BED_RADIUS 3.45F
#define SOCKET_ORBIT 2.15F
#define WHEEL_ORBIT 2.55F
#define WAKING_TICKS 60.0F // For a part to light, once its seal is in.

static const Ink SEAL_INKS[SEAL_COUNT] = {INK_SKY, INK_JADE, INK_FLAME, INK_WHITE, INK_VIOLET};

static const ModelShape BED[] = {
    {.radius = BED_RADIUS, .finish = FINISH_FLAT, .ink = INK_BLACK, .fade = 0.45F},
    {.radius = BED_RADIUS, .ink = INK_TRIM, .hollow = 0.1F, .bevel = 0.04F, .fade = 0.2F},
    {.radius = SOCKET_ORBIT + 0.02F,
     .finish = FINISH_FLAT,
     .ink = INK_TRIM,
     .hollow = 0.04F,
     .fade = 0.6F},
    {0}};
static const ModelShape CROWN_WHEEL[] = {
    {.radius = BED_RADIUS - 0.12F, .hollow = 0.2F, .bevel = 0.04F, .dashes = 72}, {0}};
static const ModelShape SUN_WHEEL[] = {
    {.radius = 1.42F, .hollow = 0.2F, .bevel = 0.04F, .dashes = 30},
    {.radius = 1.28F, .hollow = 0.16F, .bevel = 0.04F},
    {0}};
static const ModelShape WHEEL[] = {{.radius = 0.64F, .hollow = 0.16F, .bevel = 0.03F, .dashes = 14},
                                   {.radius = 0.54F, .hollow = 0.1F, .bevel = 0.03F},
                                   {.radius = 0.46F, .hollow = 0.4F, .bevel = 0.02F, .dashes = 4},
                                   {.radius = 0.14F},
                                   {0}};
static const ModelShape SOCKET[] = {
    {.radius = 0.78F, .hollow = 0.16F, .bevel = 0.03F, .dashes = 17},
    {.radius = 0.68F, .bevel = 0.08F},
    {.radius = 0.5F, .finish = FINISH_MATTE, .ink = INK_IRON, .bevel = 0.03F},
    {.radius = 0.42F, .finish = FINISH_FLAT, .ink = INK_TRIM, .sprite = SPRITE_ROSE, .fade = 0.6F},
    {0}};
static const ModelShape SEAL[] = {
    {.radius = 0.5F, .finish = FINISH_ENAMEL, .bevel = 0.16F},
    {.radius = 0.42F, .finish = FINISH_FACETS, .ink = INK_GOLD, .sprite = SPRITE_ROSE},
    {0}};
static const ModelShape CHANNEL[] = {{.radius = 0.05F, .finish = FINISH_LIGHT}, {0}};

// From 0 to 1.
static float power_of(const Labyrinth *labyrinth, int ring) {
    const Homecoming *scene = &labyrinth->homecoming;
    if (ring != scene->ring) return labyrinth->roaming.progress->sealed & ring_bit(ring) ? 1 : 0;
    return float_clamp((float)(scene->tick - HOMECOMING_SETTING_TICK) / WAKING_TICKS, 0, 1);
}

// A dead wheel is iron, and stands still.
static void paint_wheel(DrawContext *scene, const ModelShape *model, Vec2 at, float power,
                        float rate) {
    Stamp stamp = {at, power > 0 ? TAU * scene_cycle(scene, fabsf(rate)) : 0, .ink = INK_IRON};
    if (rate < 0) stamp.angle = -stamp.angle;
    if (power < 1) paint(scene, model, &stamp);
    stamp.ink = INK_BRASS;
    stamp.fade = 1 - power;
    if (power > 0) paint(scene, model, &stamp);
}

static void paint_part(DrawContext *scene, const Labyrinth *labyrinth, Vec2 middle, int ring) {
    const Homecoming *homecoming = &labyrinth->homecoming;
    float angle = ((float)(ring - 1) / SEAL_COUNT - 0.25F) * TAU;
    Vec2 out = trig_direction(angle);
    Vec2 socket = vec2_move(middle, out, SOCKET_ORBIT);
    float power = power_of(labyrinth, ring);
    Ink ink = SEAL_INKS[ring - 1];
    paint_wheel(scene, WHEEL,
                vec2_move(middle, trig_direction(angle + TAU / SEAL_COUNT / 2), WHEEL_ORBIT), power,
                0.17F);
    paint_wheel(scene, SOCKET, socket, power, -0.14F);
    if (power == 0 && ring != homecoming->ring) return;

    float way = ring == homecoming->ring
                    ? float_min((float)homecoming->tick / HOMECOMING_SETTING_TICK, 1)
                    : 1;
    float pulse = power * (0.75F + 0.25F * scene_wave(scene, 2, angle));
    paint_between(scene, CHANNEL, vec2_move(middle, out, 1), vec2_move(socket, out, -0.6F),
                  (Stamp){.fade = 1 - pulse, .ink = ink});
    paint(scene, SEAL,
          &(Stamp){vec2_lerp(middle, socket, way * way), TAU * way, .grow = 4 * way * (1 - way),
                   .flash = power < 1 ? way * (1 - power) : 0, .ink = ink});
    paint_glow(scene, socket, 2.2F, ink, 0.5F * pulse);
}

void machine_paint(DrawContext *scene) {
    const Labyrinth *labyrinth = scene->stage->state;
    if (tiles_apart(scene->stage->ball.mover.place.tile, labyrinth->machine) > 3 * ROOM_TILES)
        return;
    Vec2 middle = scene_place(scene, place_centre(labyrinth->machine));
    if (!scene_shows(scene, middle, BED_RADIUS)) return;
    float least = 1;
    float most = 0;
    for (int ring = 1; ring <= SEAL_COUNT; ring++) {
        least = float_min(least, power_of(labyrinth, ring));
        most = float_max(most, power_of(labyrinth, ring));
    }
    paint_at(scene, BED, middle, 0);
    paint_wheel(scene, CROWN_WHEEL, middle, least, 0.033F);
    paint_wheel(scene, SUN_WHEEL, middle, most, 0.08F);
    for (int ring = 1; ring <= SEAL_COUNT; ring++) paint_part(scene, labyrinth, middle, ring);
}
