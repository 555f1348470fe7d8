#include "base/trig.h"
#include "things/guardians/intent_tactics.h"
#include "things/guardians/lighthouse.h"
#include "things/optics.h"

#define STAND_OFF 1.6F     // Tiles behind the mirror.
#define UPSTREAM_TOLL 2.5F // How much farther a way against the sweep counts.

static const Thing *next_mirror(const Stage *stage, const Lighthouse *lighthouse) {
    Vec2 ball = vec2_sub(ball_spot(stage), lighthouse->guardian.seat);
    bool sweeping = lighthouse->guardian.act <= LIGHTHOUSE_SWEEP;
    const Thing *best = NULL;
    float least = INFINITY;
    for (const Thing *mirror = NULL; (mirror = parts_next(stage, &MIRROR, mirror));) {
        Vec2 out = vec2_sub(thing_spot(mirror), lighthouse->guardian.seat);
        float turn = lighthouse->sense * trig_atan2(vec2_cross(ball, out), vec2_dot(ball, out));
        float cost = turn < 0 && sweeping ? -UPSTREAM_TOLL * turn : fabsf(turn);
        if (cost >= least) continue;
        least = cost;
        best = mirror;
    }
    return best;
}

// It gets behind a mirror, and tilts so that the glass faces the lamp.
Intent lighthouse_intent(const Stage *stage, const Thing *thing) {
    const Lighthouse *lighthouse = thing->state;
    const Thing *mirror = next_mirror(stage, lighthouse);
    Vec2 out = vec2_unit(vec2_sub(thing_spot(mirror), lighthouse->guardian.seat));
    Vec2 stand = vec2_move(thing_spot(mirror), out, STAND_OFF);
    stand = way_round(stage, stand, thing_spot(mirror), STAND_OFF - 0.2F);
    stand = way_round(stage, stand, lighthouse->guardian.seat, 4.5F);

    float glass = mirror_glass_angle(mirror) - mirror->angle;
    float swing = trig_wrap(2 * (trig_atan2(out.x, -out.y) - glass)) / 2;
    bool aiming = lighthouse->guardian.act == LIGHTHOUSE_STARE;
    return intent_stand(stage, stand, 0.6F, aiming ? mirror_tilt_for(mirror, swing) : vec2(0, 0));
}
