#include "base/trig.h"
#include "things/foes/cave_foe_look.h"
#include "things/foes/listener.h"

enum { SPINE_COUNT = 18 };
#define SPINE_TURN 2.4F // Radians from one to the next, which spreads them as seeds on a sunflower.

static void paint_spines(DrawContext *scene, const Thing *listener, Stamp stamp) {
    static const ModelShape PORT[] = {
        {.radius = 0.11F, .finish = FINISH_FLAT, .ink = INK_BLACK, .fade = 0.3F}, {0}};
    static const ModelShape SPINE[] = {
        {.radius = 0.42F, .finish = FINISH_FACETS, .sprite = SPRITE_BURR}, {0}};
    Vec2 middle = stamp.at;
    float risen = float_max(float_min(3.0F * (float)listener->ticks / LISTENER_SPRUNG_TICKS, 1),
                            0.45F * listener->extent);
    stamp.grow = risen > 0 ? risen - 1 : 0;
    for (int i = 0; i < SPINE_COUNT; i++) {
        float out = 0.9F * LISTENER_RING * sqrtf((float)(i + 4) / (SPINE_COUNT + 3));
        stamp.angle = (float)i * SPINE_TURN;
        stamp.at = vec2_move(middle, trig_direction(stamp.angle), out);
        paint(scene, risen > 0 ? SPINE : PORT, &stamp);
    }
}

// Its ring lights while the ball is too fast to cross it, however far off that is.
static void paint_listener(DrawContext *scene, const Thing *listener, Stamp stamp) {
    static const ModelShape SKIN[] = {
        {.radius = LISTENER_RING, .finish = FINISH_FLAT, .fade = 0.8F},
        {.radius = LISTENER_RING, .finish = FINISH_FLAT, .hollow = 0.1F, .dashes = 36},
        {0},
    };
    static const ModelShape BODY[] = {
        {.radius = 0.5F,
         .finish = FINISH_FACETS,
         .ink = INK_STEEL,
         .sprite = SPRITE_WING,
         .x = 0.75F},
        {.radius = 0.5F,
         .finish = FINISH_FACETS,
         .ink = INK_STEEL,
         .sprite = SPRITE_WING,
         .x = -0.75F,
         .turn = 0.5F},
        {.radius = 0.56F, .finish = FINISH_METAL, .ink = INK_IRON, .bevel = 0.12F},
        {.radius = 0.4F, .finish = FINISH_FLAT, .ink = INK_BLACK},
        {0},
    };
    static const ModelShape EYE[] = {{.radius = 0.06F, .finish = FINISH_ENAMEL, .length = 0.26F},
                                     {0}};
    bool loud = vec2_length(ball_velocity(&scene->stage->ball)) > LISTENER_QUIET_SPEED;
    Stamp skin = stamp;
    skin.ink = loud || listener->ticks > 0 ? cave_foe_ink(listener) : INK_STEEL;
    paint(scene, SKIN, &skin);

    stamp.ink = cave_foe_ink(listener);
    paint_spines(scene, listener, stamp);
    stamp.angle = (0.05F + 0.2F * listener->extent) * scene_wave(scene, loud ? 30 : 3, 0);
    paint(scene, BODY, &stamp);
    stamp.extend.y =
        0.26F * (listener->ticks > 0 ? 1 : float_max(listener->extent, loud ? 0.3F : 0));
    paint(scene, EYE, &stamp);
}

const ThingLook LISTENER_LOOK = {{[PASS_FLOOR] = paint_listener}, .reach = LISTENER_RING};
