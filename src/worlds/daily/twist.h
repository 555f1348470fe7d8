// Each day of the week has its twist: a ball, a charm or a handicap that everyone plays with.
#pragma once

#include "sim/loadout.h"

// From Monday.
typedef enum {
    TWIST_CORK,
    TWIST_LEAD,
    TWIST_PINBALL,
    TWIST_SLICK,
    TWIST_SLING,
    TWIST_STEEP,
    TWIST_GLASS,
    TWIST_COUNT
} Twist;

// Days are counted from 1970-01-01, which was a Thursday.
static inline Twist twist_of_day(int32_t day) {
    return (Twist)((day + TWIST_SLICK) % TWIST_COUNT);
}

// A stage knows its seed and not its date, so the seed carries the twist as its remainder.
static inline uint64_t twist_into_seed(uint64_t seed, Twist twist) {
    return (seed >> 3) * TWIST_COUNT + twist;
}

static inline Twist twist_of_seed(uint64_t seed) {
    return (Twist)(seed % TWIST_COUNT);
}

extern const Loadout TWIST_LOADOUTS[TWIST_COUNT];
