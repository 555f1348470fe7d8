// Vectors in the plane of play: x right, y down, in tiles.
#pragma once

#include <math.h>

#include "base/numbers.h"

typedef struct {
    float x, y;
} Vec2;

static inline Vec2 vec2(float x, float y) {
    Vec2 v = {x, y};
    return v;
}

static inline Vec2 vec2_add(Vec2 a, Vec2 b) {
    return vec2(a.x + b.x, a.y + b.y);
}

static inline Vec2 vec2_sub(Vec2 a, Vec2 b) {
    return vec2(a.x - b.x, a.y - b.y);
}

static inline Vec2 vec2_scale(Vec2 v, float factor) {
    return vec2(v.x * factor, v.y * factor);
}

// `from`, moved by `amount` of `along`.
static inline Vec2 vec2_move(Vec2 from, Vec2 along, float amount) {
    return vec2_add(from, vec2_scale(along, amount));
}

static inline Vec2 vec2_lerp(Vec2 from, Vec2 to, float t) {
    return vec2_move(from, vec2_sub(to, from), t);
}

static inline float vec2_dot(Vec2 a, Vec2 b) {
    return a.x * b.x + a.y * b.y;
}

static inline float vec2_cross(Vec2 a, Vec2 b) {
    return a.x * b.y - a.y * b.x;
}

static inline float vec2_length(Vec2 v) {
    return sqrtf(vec2_dot(v, v));
}

// The zero vector stays zero.
static inline Vec2 vec2_unit(Vec2 v) {
    float length = vec2_length(v);
    return length > 0 ? vec2_scale(v, 1 / length) : v;
}

static inline Vec2 vec2_limit(Vec2 v, float longest) {
    float length = vec2_length(v);
    return length > longest ? vec2_scale(v, longest / length) : v;
}

// Turns `v` by the angle of the unit vector `turn`.
static inline Vec2 vec2_rotate(Vec2 v, Vec2 turn) {
    return vec2(v.x * turn.x - v.y * turn.y, v.x * turn.y + v.y * turn.x);
}

// The point of the segment from `a` to `b` that is nearest to `point`.
static inline Vec2 vec2_nearest_on_segment(Vec2 point, Vec2 a, Vec2 b) {
    Vec2 along = vec2_sub(b, a);
    float span = vec2_dot(along, along);
    float t = span > 0 ? vec2_dot(vec2_sub(point, a), along) / span : 0;
    return vec2_move(a, along, float_clamp(t, 0, 1));
}
