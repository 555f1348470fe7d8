#pragma once

#include "things/foes/cave_foe.h"
#include "view/thing_look.h"

// For its spines and its warnings. Red is only for what hurts.
static inline Ink cave_foe_ink(const Thing *foe) {
    return cave_foe_is_blunt(foe) ? INK_SKY : INK_HARM;
}
