// A cannon's shot rolls with the tilt. It hurts while it is hot, then is only a weight, and at last
// crumbles. Its `extent` is the share of its heat that is left, and its `ticks` those of its life.
#pragma once

#include "sim/thing.h"

#define CANNONBALL_RADIUS 0.3F

extern const ThingKind CANNONBALL;

// NULL if the pool is full.
Thing *cannonball_spawn(Stage *stage, Place at, Vec2 velocity, int hot_ticks, int cold_ticks);

static inline bool cannonball_is_hot(const Thing *shot) {
    return shot->mover.def.harms;
}
