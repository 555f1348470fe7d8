// Goes before every shader. Lengths are in tiles, with y down. `here` is always a point measured
// from the middle of the screen, and `at` a point on the map.
//
// web/engine/shaders.js defines two names before this. PLAIN is true at the lower quality. `passed`
// is `out` in a vertex shader and `in` in a fragment shader. Nothing passed may be `flat`: Apple's
// GPUs would rewrite the indices at every draw.
precision highp float;
precision highp int;
precision highp sampler2D;

#include "view/shared.h"

const float TAU = 6.2831853;

uniform sampler2D tiles; // Of TerrainTexels: see view/draw_list.h.
uniform sampler2D field; // Of FieldTexels.

float clamp01(float x) {
    return clamp(x, 0., 1.);
}

float squared(float x) {
    return x * x;
}

// From 0 at `from` to 1 at `to`, in a straight line. `to` may be the lesser.
float rising(float from, float to, float x) {
    return clamp01((x - from) / (to - from));
}

// How much of this pixel a shape covers, from the signed distance to its edge.
float cover(float edge) {
    return clamp01(.5 - edge * sharpness);
}

// The same for a line, from the distance to its middle.
float stroke(float away, float width) {
    return cover(abs(away) - width * .5);
}

// From the foot of a wall to its top. scene_rise in view/paint.c is the same.
vec2 rise_at(vec2 here) {
    return clamp(lean + here * PERSPECTIVE * (1. - plan), -MOST_RISE, MOST_RISE);
}

vec4 on_screen(vec2 here) {
    return vec4(here / reach * vec2(1, -1), 0, 1);
}

// The tiles' dark, wall, light and depth, blended between their middles.
vec4 survey(vec2 at) {
    return textureLod(tiles, at / float(TERRAIN_SIZE), 0.);
}

struct Nearest {
    vec2 normal; // Out of the nearest wall,
    float edge;  // and the distance to its face, which is negative inside it.
    float gap;   // 1 over a hole or a pit.
};

Nearest nearest_wall(vec2 at) {
    vec4 texel = textureLod(field, at / float(TERRAIN_SIZE), 0.);
    return Nearest(texel.xy * 2. - 1., (texel.z * 2. - 1.) * FIELD_REACH, texel.w);
}

// How well the ball's own light shows a point in the dark.
float torch(vec2 from_ball) {
    const float RADIUS = 3.9, IN_PLAN = .4;
    if (plan > 0.) return IN_PLAN;
    return squared(clamp01(1.15 - dot(from_ball, from_ball) * (1.15 / (RADIUS * RADIUS))));
}
