#include "things/guardians/crab.h"
#include "things/guardians/intent_tactics.h"

#define LURE_GAP 2.7F // Tiles behind the drain.

// It waits with the drain between itself and the crab, and knocks the crab once that is wedged.
Intent crab_intent(const Stage *stage, const Thing *thing) {
    const Crab *crab = thing->state;
    const Thing *drain = thing_find(stage, crab->drain);
    if (crab->guardian.act == CRAB_WEDGED)
        return (Intent){.goal = thing_spot(thing), .speed = 2 * CRAB_KNOCK_SPEED};
    if (!drain || crab->guardian.act == CRAB_BURROW) return intent_hold(vec2(0, 0));
    Vec2 beyond = vec2_unit(vec2_sub(thing_spot(drain), thing_spot(thing)));
    if (crab->guardian.act != CRAB_PROWL)
        beyond = vec2_unit(vec2_sub(thing_spot(drain), crab->guardian.seat));
    Vec2 lure =
        guardian_confine(&crab->guardian, vec2_move(thing_spot(drain), beyond, LURE_GAP), 0.6F);
    lure = way_round(stage, lure, thing_spot(thing), CRAB_RADIUS + 1.4F);
    return intent_stand(stage, way_round(stage, lure, thing_spot(drain), DRAIN_RADIUS + 1), 0.6F,
                        vec2(0, 0));
}
