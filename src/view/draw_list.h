// One frame, as plain data for assets/shaders/. Lengths are in tiles, and positions are measured
// from the middle of the screen.
#pragma once

#include "map/tile.h"
#include "view/shared.h"

// The list holds the fullest screen that a level can make. Should a look overspend all the same,
// test builds stop, and the release counts what it left out, which is never the ball.
enum {
    DRAW_MAX_TILES = 43 * 22,             // On the longest screen, and round its edge.
    DRAW_MAX_FLOORS = 2 * DRAW_MAX_TILES, // A hole may lie on another.
    DRAW_QUADS_PER_TILE = 10,
    DRAW_MAX_THINGS = 256,
    DRAW_QUADS_PER_THING = 32,
    DRAW_EFFECT_QUADS = 1024,
    DRAW_RESERVED_QUADS = 64, // For the ball, its gauges and the bubble level.
    DRAW_MAX_QUADS = DRAW_MAX_TILES * DRAW_QUADS_PER_TILE + DRAW_MAX_THINGS * DRAW_QUADS_PER_THING +
                     DRAW_EFFECT_QUADS + DRAW_RESERVED_QUADS,
};

enum { FIELD_SIZE = TERRAIN_SIZE * FIELD_TEXELS };

// One tile of the window onto the map. Each is out of 255.
typedef struct {
    uint8_t dark; // Only the ball's own light shows it.
    uint8_t wall, light, depth;
} TerrainTexel;

// The walls as a distance field. In the first three, 0 stands for -1 and 255 for 1.
typedef struct {
    uint8_t normal[2]; // Out of the nearest wall.
    uint8_t distance;  // To its face, as a share of FIELD_REACH. Negative inside it.
    uint8_t gap;       // 255 over a hole or a pit.
} FieldTexel;

// One tile of a floor that has a shader of its own, in assets/shaders/floors/.
typedef struct {
    Vec2 at;
    Vec2 from_middle, half_size; // Of its run: the tiles like it in its row and in its column.
    float presence;              // See tile_presence.
    float spill;                 // How far past the tile it is drawn.
    uint8_t kind, direction;
    uint8_t joins; // A bit for each neighbour that is of its sort, clockwise from the north.
} FloorQuad;

// One lit shape: see view/paint.h.
typedef struct {
    Vec2 at, half_size;
    float angle, corner, hollow, bevel, gap, height;
    uint8_t colour[4];
    uint8_t sprite, finish, flags, dashes;
} Quad;

typedef struct {
    Uniforms uniforms;
    const char *material; // A file of assets/shaders/materials/.
    bool plain;           // The lower quality, for a slow device.
    int width, height;    // Pixels.

    FloorQuad floors[DRAW_MAX_FLOORS]; // Those of a kind are together.
    int floor_count;
    Quad quads[DRAW_MAX_QUADS];
    int quad_count, quads_dropped;

    TerrainTexel terrain[TERRAIN_SIZE][TERRAIN_SIZE];
    FieldTexel field[FIELD_SIZE][FIELD_SIZE];
    Bounds terrain_changed, field_changed; // Since the last list, in tiles of the window.
} DrawList;

// How many squares the mesh of shaders/mesh.vert needs to cover the screen.
static inline int draw_list_squares(const DrawList *list) {
    Vec2 reach = list->uniforms.reach;
    return ((int)(reach.x * 2) + MESH_MARGIN) * ((int)(reach.y * 2) + MESH_MARGIN);
}
