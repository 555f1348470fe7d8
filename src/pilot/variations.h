// The changes that the navigator tries on its plan. A move's `aim.x` is a share of the field's
// pace, and its `aim.y` a speed across the flow.
#pragma once

#include "pilot/planner.h"

// As in Policy.
void variations_vary(void *context, Plan *plan, int trial, Random *random);
Move variations_onward(void *context, const Move *last);

// For a ball that can hang by the button: also tries whole swings, with a flight at their end.
void variations_swing(void *context, Plan *plan, int trial, Random *random);
Move variations_hang_on(void *context, const Move *last);
