// Streams of random numbers. Each is derived from a seed, a place and a purpose, so drawing more
// for one purpose never changes another: a new kind of pickup cannot move a wall.
//
// Draw once per statement. Compilers evaluate arguments and initialisers in different orders.
#pragma once

#include <stdint.h>

#include "base/hash.h"

typedef struct {
    uint64_t state;
} Random;

Random random_stream(uint64_t seed, int32_t x, int32_t y, const char *purpose);

static inline uint32_t random_next(Random *random) {
    random->state += 0xD1B54A32D192ED03U;
    return (uint32_t)(hash_mix(0, random->state) >> 32);
}

// From 0 to `count` - 1.
static inline int random_below(Random *random, int count) {
    return (int)((uint64_t)random_next(random) * (uint32_t)count >> 32);
}

// From `low` to `high`, both included.
int random_between(Random *random, int low, int high);
float random_float(Random *random, float low, float high);
bool random_percent(Random *random, int percent);

// Chooses by weight in one pass. Call it for each candidate, with `total` starting at 0, and keep
// the last for which it is true.
bool random_prefers(Random *random, int weight, int *total);
