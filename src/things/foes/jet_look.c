#include "base/trig.h"
#include "things/foes/jet.h"
#include "view/thing_look.h"

enum { BILLOWS = 6 };

// clang-format off
static const ModelShape NOZZLE[] = {
    {.radius = 0.2F, .ink = INK_IRON, .length = 0.1F, .square = 0.8F, .bevel = 0.1F, .shadow = 0.3F},
    {.radius = 0.36F, .ink = INK_BRASS, .x = 0.02F, .length = -0.28F, .square = 0.7F},
    {.radius = 0.3F, .ink = INK_BRASS, .x = 0.28F, .length = -0.23F, .square = 0.7F},
    {.radius = 0.07F, .finish = FINISH_ENAMEL, .ink = INK_HARM, .x = 0.15F},
    {0}};
static const ModelShape LANE[] = {
    {.radius = 0.36F, .finish = FINISH_FLAT, .ink = INK_HARM, .square = 0.6F, .fade = 0.72F},
    {.radius = 0.36F, .finish = FINISH_FLAT, .ink = INK_HARM, .square = 0.6F, .hollow = 0.04F},
    {0}};
static const ModelShape PLUME[] = {
    {.radius = 0.62F, .finish = FINISH_GLOW, .ink = INK_HARM, .fade = 0.1F},
    {.radius = 0.34F, .finish = FINISH_FLAT, .ink = INK_HARM, .fade = 0.3F},
    {.radius = 0.26F, .finish = FINISH_GLOW, .ink = INK_WHITE},
    {0}};
static const ModelShape BILLOW[] = {
    {.radius = 0.3F, .finish = FINISH_LIGHT, .ink = INK_WHITE, .sprite = SPRITE_FLAME, .length = 0.05F, .turn = 0.25F}, {0}};
// clang-format on

static void paint_jet(DrawContext *scene, const Thing *jet, Stamp stamp) {
    Vec2 along = side_vector(jet->def.facing);
    float length = thing_option(jet, JET_LENGTH);
    Vec2 root = vec2_move(stamp.at, along, 0.3F);
    Vec2 tip = vec2_move(stamp.at, along, length - 0.3F);
    bool blowing = jet->phase == JET_BLOWING;
    if (jet->phase == JET_WARNING)
        paint_between(scene, LANE, root, tip,
                      (Stamp){.fade = 0.6F * (1 - jet->extent), .bright = true});
    if (blowing)
        paint_between(scene, PLUME, root, tip,
                      (Stamp){.grow = 0.08F * scene_wave(scene, 40, stamp.at.x), .bright = true});
    for (int i = 0; i < BILLOWS && jet->phase != JET_WAITING; i++) {
        float share = ((float)i + scene_cycle(scene, 9)) / BILLOWS;
        float out = share * (blowing ? length : float_min(length, jet->extent));
        paint(scene, BILLOW,
              &(Stamp){vec2_move(stamp.at, along, out), stamp.angle, .grow = blowing ? 0.2F : -0.5F,
                       .fade = 0.3F + 0.5F * share, .bright = true});
    }
    if (!jet->def.options[JET_ONCE]) paint(scene, NOZZLE, &stamp);
}

const ThingLook JET_LOOK = {{[PASS_STANDING] = paint_jet}, .reach = 16};
