// 64-bit hashes that are the same on every machine. Seeds, mazes and replays rest on their exact
// values, so they must never change.
#pragma once

#include <stddef.h>
#include <stdint.h>

enum { SEED_TEXT_SIZE = 64 }; // Of a seed as it is kept for showing, with its NUL.

#include "base/vec.h"

// Folds `value` into `hash`. Every bit of each reaches every bit of the result.
static inline uint64_t hash_mix(uint64_t hash, uint64_t value) {
    uint64_t z = (hash ^ value) + 0x9E3779B97F4A7C15U + (hash << 7);
    z = (z ^ (z >> 30)) * 0xBF58476D1CE4E5B9U;
    z = (z ^ (z >> 27)) * 0x94D049BB133111EBU;
    return z ^ (z >> 31);
}

static inline uint64_t hash_point(uint64_t hash, int32_t x, int32_t y) {
    return hash_mix(hash, (uint64_t)(uint32_t)x << 32 | (uint32_t)y);
}

uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t size);
uint64_t hash_text(uint64_t hash, const char *text);
uint64_t hash_vec2(uint64_t hash, Vec2 v);

// The number that a seed stands for, letter for letter. See also seed.h.
uint64_t hash_seed(const char *text);
