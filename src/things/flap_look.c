#include "base/trig.h"
#include "things/flap.h"
#include "view/thing_look.h"

#define SHUT_ANGLE 1.15F // Of a leaf, from the way through.
#define OPEN_ANGLE 0.1F
#define LEAF_LENGTH 0.5F
enum { MOST_TILES = 4 }; // A wider one has wider leaves.

static int pair_count(const Thing *flap) {
    return int_min((int)fabsf(flap_span(flap)) + 1, MOST_TILES);
}

static float pair_width(const Thing *flap) {
    return (fabsf(flap_span(flap)) + 1) / (float)pair_count(flap);
}

// `along` the facing from the middle of one pair of leaves, and `across` it.
static Vec2 on_pair(const Thing *flap, Stamp stamp, int pair, Vec2 offset) {
    offset.y += float_min(flap_span(flap), 0) - 0.5F + pair_width(flap) * ((float)pair + 0.5F);
    return vec2_add(stamp.at, vec2_rotate(offset, side_vector(flap->def.facing)));
}

static void paint_arrows(DrawContext *scene, const Thing *flap, Stamp stamp) {
    static const ModelShape ARROW[] = {{.radius = 0.27F,
                                        .finish = FINISH_FLAT,
                                        .ink = INK_WHITE,
                                        .sprite = SPRITE_CHEVRONS,
                                        .fade = 0.35F,
                                        .turn = -0.25F},
                                       {0}};
    for (int pair = 0; pair < pair_count(flap); pair++) {
        Stamp arrow = stamp;
        arrow.at = on_pair(flap, stamp, pair, vec2(0.2F, 0));
        paint(scene, ARROW, &arrow);
    }
}

// Each pair meets in a point, as a lock's gates do.
static void paint_leaves(DrawContext *scene, const Thing *flap, Stamp stamp) {
    static const ModelShape LEAF[] = {
        {.radius = 0.07F, .ink = INK_BRASS, .height = 0.45F, .shadow = 0.45F}, {0}};
    static const ModelShape HINGE[] = {{.radius = 0.1F, .ink = INK_STEEL, .z = 0.45F}, {0}};
    float width = pair_width(flap);
    Vec2 leaf = vec2_scale(trig_direction(float_lerp(SHUT_ANGLE, OPEN_ANGLE, flap->extent)),
                           LEAF_LENGTH * width);
    for (int i = 0; i < 2 * pair_count(flap); i++) {
        float hand = i % 2 ? 1 : -1;
        Vec2 pin = vec2(FLAP_HINGE - 0.18F, hand * (width / 2 - 0.04F));
        Stamp hinge = stamp;
        hinge.at = on_pair(flap, stamp, i / 2, pin);
        paint_between(scene, LEAF, hinge.at,
                      on_pair(flap, stamp, i / 2, vec2(pin.x + leaf.x, pin.y - hand * leaf.y)),
                      stamp);
        paint(scene, HINGE, &hinge);
    }
}

const ThingLook FLAP_LOOK = {{[PASS_FLOOR] = paint_arrows, [PASS_STANDING] = paint_leaves}};
