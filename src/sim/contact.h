// What the ball met in the last physics step, and what comes of it: knocks, kicks, wounds, and
// the things on the floor that it rolled over.
#pragma once

#include "sim/stage.h"

// `velocity` is the ball's from before the step.
void contact_resolve(Stage *stage, Vec2 velocity);
