#include "things/guardians/intent_tactics.h"
#include "things/guardians/wrecker.h"

#define STRAIGHTENING 0.5F // Tilt, for each tile a second at which the bob strays.
#define STAND_OFF 4.6F     // Tiles from the line of the swing.

// From the seat to the first pillar that is open.
static Vec2 line_of_swing(const Stage *stage, const Guardian *guardian) {
    const Thing *pillar = parts_next(stage, &PILLAR, NULL);
    while (!pillar_is_open(pillar, guardian)) pillar = parts_next(stage, &PILLAR, pillar);
    return vec2_unit(vec2_sub(thing_spot(pillar), guardian->seat));
}

// Out of the bob's way, it tilts whichever way the bob is already going.
Intent wrecker_intent(const Stage *stage, const Thing *thing) {
    const Wrecker *wrecker = thing->state;
    const Guardian *guardian = &wrecker->guardian;
    Vec2 along = line_of_swing(stage, guardian);
    Vec2 across = vec2(-along.y, along.x);
    float aside = vec2_dot(vec2_sub(ball_spot(stage), guardian->seat), across);
    if (fabsf(aside) < STAND_OFF - 1)
        return intent_roll(vec2_move(guardian->seat, across, aside < 0 ? -STAND_OFF : STAND_OFF));
    if (guardian->act != WRECKER_SWING) return intent_hold(vec2(0, 0));
    Vec2 tilt = vec2_scale(along, vec2_dot(wrecker->velocity, along) > 0 ? 1 : -1);
    return intent_hold(
        vec2_move(tilt, across, -STRAIGHTENING * vec2_dot(wrecker->velocity, across)));
}
