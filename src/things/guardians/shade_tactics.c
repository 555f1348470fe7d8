#include "base/trig.h"
#include "things/guardians/intent_tactics.h"
#include "things/guardians/shade.h"

#define LAP_LEAD 0.6F                 // Radians.
#define LAP_SPEED 5.0F                // Tiles a second.
static const Vec2 LAP = {4.2F, 6.4F}; // The half size of an oval round the seat.

// It rolls to the image of the saw. At any other time it laps the arena, away from its own trail.
Intent shade_intent(const Stage *stage, const Thing *thing) {
    const Shade *shade = thing->state;
    const Guardian *guardian = &shade->guardian;
    if (guardian->act == SHADE_MIRROR) {
        Vec2 goal = shade_image(guardian, shade->snare);
        for (const Thing *saw = NULL; (saw = parts_next(stage, &SAW, saw));)
            goal = way_round(stage, goal, thing_spot(saw), SAW_RADIUS + 1);
        return intent_roll(goal);
    }
    Vec2 out = vec2_sub(ball_spot(stage), guardian->seat);
    Vec2 ahead = trig_direction(trig_atan2(out.y / LAP.y, out.x / LAP.x) + LAP_LEAD);
    return (Intent){.goal = vec2_add(guardian->seat, vec2(ahead.x * LAP.x, ahead.y * LAP.y)),
                    .speed = guardian->act >= SHADE_POUNCE ? LAP_SPEED : 0};
}
