#include "pilot/navigator.h"
#include "things/cannonball.h"
#include "things/guardians/foundry.h"
#include "things/guardians/intent_tactics.h"

#define STAND_OFF 14.5F // Tiles below the seat.
#define HAUL_SPEED 6.0F // Tiles a second.
#define LINING_UP 2.0F  // Tiles a second, for each tile that the shot is to one side.

static const Thing *nearest_shot(const Stage *stage, Vec2 mouth) {
    const Thing *nearest = NULL;
    for (const Thing *shot = NULL; (shot = parts_next(stage, &CANNONBALL, shot));)
        if (!shot->mover.falling && (!nearest || spots_apart(thing_spot(shot), mouth) <
                                                     spots_apart(thing_spot(nearest), mouth)))
            nearest = shot;
    return nearest;
}

// It dodges at the far end. Then it stands, lines a shot up with the mouth, and rolls it in.
Intent foundry_intent(const Stage *stage, const Thing *thing) {
    const Foundry *foundry = thing->state;
    Vec2 mouth = foundry_mouth(foundry);
    const Thing *shot = nearest_shot(stage, mouth);
    if (foundry->guardian.act != FOUNDRY_BREATHE || !shot)
        return intent_stand(stage, vec2_add(foundry->guardian.seat, vec2(0, STAND_OFF)), 2,
                            vec2(0, 0));
    Vec2 way = vec2_sub(mouth, thing_spot(shot));
    Vec2 wanted = vec2(LINING_UP * way.x, float_max(way.y + fabsf(way.x) - 1.5F, -HAUL_SPEED));
    return intent_hold(navigator_tilt(&shot->mover, vec2_limit(wanted, HAUL_SPEED)));
}
