#include "things/obstacles/kinds.h"

#include "base/trig.h"

// Wider than this, a swing could pinch the ball against the wall that it hangs from.
#define WIDEST_SWING_SINE 0.8F

extern const ObstacleKind ROTOR_OBSTACLE, SLIDER_OBSTACLE, PENDULUM_OBSTACLE, DOOR_OBSTACLE,
    PISTON_OBSTACLE, FLAIL_OBSTACLE;

const ObstacleKind *const OBSTACLE_KINDS[] = {&ROTOR_OBSTACLE, &SLIDER_OBSTACLE, &PENDULUM_OBSTACLE,
                                              &DOOR_OBSTACLE,  &PISTON_OBSTACLE, &FLAIL_OBSTACLE};
const int OBSTACLE_KIND_COUNT = COUNT_OF(OBSTACLE_KINDS);
static_assert(COUNT_OF(OBSTACLE_KINDS) <= 8, "Spot.kinds needs a bit for each");

void design_swing(Mechanism *mechanism, float length, float stray) {
    float sine = float_min(stray / length, WIDEST_SWING_SINE);
    mechanism->high = trig_atan2(sine, sqrtf(1 - sine * sine));
    mechanism->low = -mechanism->high;
}
