#include "base/trig.h"
#include "things/fan.h"
#include "things/signal_look.h"

#define HEIGHT 0.5F
#define STREAK_SPEED 0.45F // Tiles a second, for each unit of strength.
enum { MOST_STREAKS = 12, BLADES = 4 };

// The lane shows faintly even between gusts, so that a player can tell where to wait.
static void paint_draught(DrawContext *scene, const Thing *fan, Stamp stamp) {
    static const ModelShape LANE[] = {
        {.radius = 0.48F, .finish = FINISH_FLAT, .ink = INK_SKY, .square = 1}, {0}};
    static const ModelShape STREAK[] = {{.radius = 0.035F, .finish = FINISH_FLAT, .ink = INK_WHITE},
                                        {0}};
    float length = ((const Fan *)fan->state)->draught;
    Vec2 along = side_vector(fan->def.facing);
    Stamp lane = stamp;
    lane.at = vec2_move(stamp.at, along, length / 2);
    lane.extend.x = length / 2 - LANE->radius;
    lane.fade = float_max(stamp.fade, 0.93F - 0.1F * fan->extent);
    paint(scene, LANE, &lane);

    float reach = thing_option(fan, FAN_REACH) + 0.5F;
    float cycle =
        scene_cycle(scene, STREAK_SPEED * float_min(thing_option(fan, FAN_STRENGTH), 36) / reach);
    int streaks = int_min((int)(1.5F * reach), MOST_STREAKS);
    // As a gust begins, its front runs down the lane.
    float front = float_min(length, reach * fan->extent / 0.7F);
    for (int i = 0; i < streaks; i++) {
        float head = reach * fmodf(cycle + (float)i / (float)streaks, 1);
        float tail = float_max(head - 0.25F - 0.8F * machine_power(fan), 0);
        if (tail >= front) continue;
        float aside = 0.8F * fmodf((float)i * 0.618F, 1) - 0.4F;
        Vec2 line = vec2_add(stamp.at, vec2_rotate(vec2(0, aside), along));
        paint_between(scene, STREAK, vec2_move(line, along, tail),
                      vec2_move(line, along, float_min(head, front)),
                      (Stamp){.fade = float_max(stamp.fade,
                                                1 - fan->extent * (0.8F - 0.45F * head / reach))});
    }
}

static void paint_fan(DrawContext *scene, const Thing *fan, Stamp stamp) {
    static const ModelShape HOUSING[] = {
        {.radius = 0.45F,
         .ink = INK_BRASS,
         .x = 0.3F,
         .length = -0.25F,
         .square = 0.85F,
         .bevel = 0.06F,
         .height = HEIGHT},
        {.radius = 0.48F,
         .ink = INK_BRASS,
         .x = -0.03F,
         .bevel = 0.08F,
         .height = HEIGHT,
         .shadow = HEIGHT},
        {.radius = 0.39F, .finish = FINISH_FLAT, .ink = INK_BLACK, .x = -0.03F, .z = HEIGHT},
        {0}};
    static const ModelShape BLADE[] = {{.radius = 0.1F,
                                        .ink = INK_WHITE,
                                        .finish = FINISH_FACETS,
                                        .x = 0.2F,
                                        .y = 0.04F,
                                        .length = 0.07F,
                                        .z = HEIGHT,
                                        .turn = 0.06F},
                                       {0}};
    static const ModelShape HUB[] = {{.radius = 0.1F, .ink = INK_BRASS, .z = HEIGHT}, {0}};
    paint(scene, HOUSING, &stamp);
    stamp.at = vec2_move(stamp.at, side_vector(fan->def.facing), -0.03F);
    for (int i = 0; i < BLADES; i++) {
        stamp.angle = fan->angle + TAU * (float)i / BLADES;
        paint(scene, BLADE, &stamp);
    }
    paint(scene, HUB, &stamp);
    paint_badge(scene, fan, stamp, HEIGHT);
}

const ThingLook FAN_LOOK = {{[PASS_FLOOR] = paint_draught, [PASS_STANDING] = paint_fan},
                            FAN_LONGEST_REACH + 1};
