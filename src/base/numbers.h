// Small arithmetic that C leaves out.
#pragma once

#include <stddef.h>
#include <stdint.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

// The struct of that `type` whose `member` is at `pointer`.
#define OWNER_OF(pointer, type, member) ((type *)((char *)(pointer) - offsetof(type, member)))

static inline int int_min(int a, int b) {
    return a < b ? a : b;
}

static inline int int_max(int a, int b) {
    return a > b ? a : b;
}

static inline int int_abs(int a) {
    return a < 0 ? -a : a;
}

static inline int int_clamp(int value, int low, int high) {
    return int_min(int_max(value, low), high);
}

// The least power of two that is at least `count`.
static inline int int_power_of_two(int count) {
    int power = 1;
    while (power < count) power *= 2;
    return power;
}

// Division that rounds down, so that cells of a grid are one size on both sides of zero.
static inline int floor_div(int value, int divisor) {
    int quotient = value / divisor;
    return quotient - (value - quotient * divisor < 0);
}

static inline int floor_mod(int value, int divisor) {
    return value - floor_div(value, divisor) * divisor;
}

static inline float float_min(float a, float b) {
    return a < b ? a : b;
}

static inline float float_max(float a, float b) {
    return a > b ? a : b;
}

static inline float float_clamp(float value, float low, float high) {
    return float_min(float_max(value, low), high);
}

static inline float float_lerp(float from, float to, float t) {
    return from + (to - from) * t;
}
