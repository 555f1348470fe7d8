#include "things/flap.h"

#include "base/trig.h"
#include "sim/stage.h"

#define HALF_THICKNESS 0.06F
#define LEAF_LENGTH 0.25F   // Beyond its hinge, for which a mover holds it open.
#define LEAST_ADVANCE 0.01F // Tiles a tick.
#define OPENING_TICKS 3.0F
#define CLOSING_TICKS 9.0F

static float half_width(const Thing *flap) {
    return fabsf(flap_span(flap)) / 2 + 0.5F;
}

// From the middle of its hinge: x along its facing, and y across.
static Vec2 from_hinge(const Thing *flap, Place place) {
    Vec2 along = side_vector(flap->def.facing);
    Vec2 apart = place_between(flap->def.at, place);
    return vec2(vec2_dot(along, apart) - FLAP_HINGE,
                vec2_cross(along, apart) - flap_span(flap) / 2);
}

static void start(Stage *stage, Thing *flap) {
    const Material material = thing_material(flap, TOUCH_WALL);
    float angle = (float)((int)flap->def.facing - SIDE_EAST) * PI / 2;
    body_add_box(thing_create_body(stage, flap, angle, false), &material,
                 vec2(FLAP_HINGE, flap_span(flap) / 2), vec2(HALF_THICKNESS, half_width(flap)));
}

static bool admits(const Thing *flap, const Mover *mover) {
    return from_hinge(flap, mover->place).x < 0 ||
           vec2_dot(mover->moved, side_vector(flap->def.facing)) > LEAST_ADVANCE;
}

static bool is_passing(const Thing *flap, const Mover *mover) {
    Vec2 at = from_hinge(flap, mover->place);
    float clear = mover->def.radius + (flap->phase ? LEAF_LENGTH : -LEAF_LENGTH);
    return fabsf(at.y) < half_width(flap) && at.x > -mover->def.radius && at.x < clear &&
           admits(flap, mover);
}

static void swing(Stage *stage, Thing *flap) {
    bool pushed = false;
    for (const Mover *mover = &stage->ball.mover; mover && !pushed; mover = mover->next)
        pushed = is_passing(flap, mover) &&
                 place_shares_level(stage->space.map, flap->def.at, mover->place);
    float before = flap->extent;
    flap->phase = pushed;
    flap->extent = float_clamp(before + (pushed ? 1 / OPENING_TICKS : -1 / CLOSING_TICKS), 0, 1);
    if ((before > 0) != (flap->extent > 0)) thing_cue(stage, flap, pushed ? CUE_ON : CUE_OFF, 0);
}

static bool opposes(const Thing *flap, Tile tile, Side heading) {
    if (heading != side_opposite(flap->def.facing)) return false;
    Vec2 at = from_hinge(flap, place_centre(tile));
    return at.x > 0 && at.x < 1 && fabsf(at.y) < half_width(flap);
}

const ThingKind FLAP = {
    .name = "flap",
    .edition = 2,
    .faces = true,
    .stretches = true,
    .start = start,
    .after_physics = swing,
    .admits = admits,
    .opposes = opposes,
};
