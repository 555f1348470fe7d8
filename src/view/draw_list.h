// One frame, as plain data for assets/shaders/. Lengths are in tiles, and positions are measured
// from the middle of the screen.
#pragma once

#include "base/vec.h"

enum { TERRAIN_SIZE = 64 };

// The list holds the fullest screen that a level can make. Should a look overspend all the same,
// test builds stop, and the release counts what it left out, which is never the ball.
enum {
    DRAW_MAX_TILES = 42 * 20, // On the longest screen.
    DRAW_QUADS_PER_TILE = 12,
    DRAW_MAX_THINGS = 256,
    DRAW_QUADS_PER_THING = 32,
    DRAW_EFFECT_QUADS = 1024,
    DRAW_RESERVED_QUADS = 64, // For the ball, its gauges and the bubble level.
    DRAW_MAX_QUADS = DRAW_MAX_TILES * DRAW_QUADS_PER_TILE + DRAW_MAX_THINGS * DRAW_QUADS_PER_THING +
                     DRAW_EFFECT_QUADS + DRAW_RESERVED_QUADS,
};

// One tile of a window onto the map, which wraps round at TERRAIN_SIZE.
typedef struct {
    uint8_t corner; // Which of the four tiles at its top-left corner are wall: a bit each.
    uint8_t wall, light, depth;
} TerrainTexel;

// A colour, and one number that travels with it.
typedef struct {
    float colour[3], extra;
} Tint;

enum { TINT_FLOOR, TINT_WALL, TINT_TRIM, TINT_HARM, TINT_LAMP, TINT_DEEP, TINT_ACCENT, TINT_COUNT };

// The uniform block of shaders/common.glsl, which says what each member means.
typedef struct {
    Vec2 reach, camera;
    Vec2 ball, lean;
    Vec2 sun;
    float sharpness, iris;
    float ball_axes[2][4];
    Tint tints[TINT_COUNT];
} Uniforms;

// One lit shape: see view/paint.h.
typedef struct {
    Vec2 at, half_size;
    float angle, corner, hollow, bevel;
    uint8_t colour[4];
    uint8_t sprite, finish, dashes, gap;
} Quad;

typedef struct {
    Uniforms uniforms;
    Quad quads[DRAW_MAX_QUADS];
    int quad_count, quads_dropped;

    int width, height; // Pixels.
    TerrainTexel terrain[TERRAIN_SIZE][TERRAIN_SIZE];
    int changed_from, changed_to; // The rows of `terrain` to upload: from <= row < to.
} DrawList;

// How many squares the mesh of shaders/terrain.glsl needs to cover the screen.
static inline int draw_list_squares(const DrawList *list) {
    Vec2 reach = list->uniforms.reach;
    return ((int)(reach.x * 2) + 3) * ((int)(reach.y * 2) + 3);
}
