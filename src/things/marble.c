#include "things/marble.h"

// It has more drag than the ball, so that it can be steered without a brake.
const ThingKind MARBLE = {
    .name = "marble",
    .edition = 2,
    .loose = {.radius = MARBLE_RADIUS, .drag = 1.3F, .resistance = 0.9F, .bounce = 0.3F},
};
