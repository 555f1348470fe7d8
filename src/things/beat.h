// The beat of a thing that does the same over and over. Such a kind's first options are `seconds`,
// from one time to the next, and `phase`, the share of that which has passed when play begins.
#pragma once

#include "base/tick.h"
#include "sim/thing.h"

enum { BEAT_SECONDS, BEAT_PHASE, BEAT_OPTION_COUNT };

// In tenths of a second. If `shortest` is 0, the thing may have no beat.
#define BEAT_OPTIONS(shortest, usual)                                                              \
    [BEAT_SECONDS] = {"seconds", (shortest), 300, (usual), .scale = 10}, [BEAT_PHASE] = {          \
                                                                             "phase", 0, 100, 0,   \
                                                                             .scale = 100}

// In ticks.
static inline int beat_period(const Thing *thing) {
    return thing->def.options[BEAT_SECONDS] * TICKS_PER_SECOND / 10;
}

// How many ticks into its period it is.
static inline int beat_at(const Thing *thing, uint32_t tick) {
    uint32_t period = (uint32_t)beat_period(thing);
    return (int)((tick + period * (uint32_t)thing->def.options[BEAT_PHASE] / 100) % period);
}
