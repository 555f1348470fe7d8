#include "browser/renderer.h"

#include <stddef.h>
#include <stdlib.h>

#include "base/trig.h"
#include "view/atlas.h"
#include "view/grain.h"

enum { QUAD_CORNERS = 4, SQUARE_VERTICES = 6, MOST_QUADS = DRAW_MAX_FLOORS + DRAW_MAX_QUADS };

// See ATTRIBUTE_COUNT in view/shared.h. Each corner of a quad has a copy, since many drivers take
// instances this small one at a time.
typedef struct {
    int16_t attributes[ATTRIBUTE_COUNT][4];
} Vertex;

// In renderer.js, which passes each on to the method of that name in web/engine/gpu.js. Names must
// be static strings.
void gpu_create_quads(int count, int attributes);
void gpu_create_texture(const char *name, int size, const void *texels);
void gpu_create_layers(const char *name, int size, int count, const void *texels);
void gpu_update_texture(const char *name, int size, const void *texels, int x, int y, int width,
                        int height);
void gpu_begin_frame(int width, int height, bool plain, const Uniforms *uniforms,
                     size_t uniforms_size, const void *vertices, size_t vertices_size);
void gpu_blend(bool blended);
void gpu_draw_mesh(const char *pass, const char *variant, int vertices);
void gpu_draw_quads(const char *pass, const char *variant, int first, int count);

static bool has_terrain; // The GPU's copy is as the last list's.

void renderer_init(void) {
    gpu_create_quads(MOST_QUADS, ATTRIBUTE_COUNT);
    Atlas atlas = atlas_decode();
    gpu_create_layers("atlas", atlas.size, atlas.count, atlas.texels);
    free(atlas.texels);
    Grain *grain = grain_create();
    gpu_create_texture("grain", GRAIN_SIZE, grain);
    free(grain);
    has_terrain = false;
}

static void update_texture(const char *name, const void *texels, Bounds tiles, int scale) {
    if (tiles.width > 0)
        gpu_update_texture(name, TERRAIN_SIZE * scale, texels, tiles.x * scale, tiles.y * scale,
                           tiles.width * scale, tiles.height * scale);
}

static void upload_terrain(const DrawList *list) {
    if (has_terrain) {
        update_texture("tiles", list->terrain, list->terrain_changed, 1);
        update_texture("field", list->field, list->field_changed, FIELD_TEXELS);
    } else {
        gpu_create_texture("tiles", TERRAIN_SIZE, list->terrain);
        gpu_create_texture("field", FIELD_SIZE, list->field);
    }
    has_terrain = true;
}

static int16_t steps(float units) {
    return (int16_t)float_clamp(units * ATTRIBUTE_STEPS, -INT16_MAX, INT16_MAX);
}

static Vertex floor_vertex(const FloorQuad *quad) {
    return (Vertex){{
        [ATTRIBUTE_BOX] = {steps(quad->at.x), steps(quad->at.y), steps(quad->half_size.x),
                           steps(quad->half_size.y)},
        [ATTRIBUTE_FORM] = {steps(quad->from_middle.x), steps(quad->from_middle.y),
                            steps(quad->presence), steps(TILE_KINDS[quad->kind].surface.flow)},
        [ATTRIBUTE_KIND] = {quad->direction, quad->joins, steps(quad->spill)},
    }};
}

static Vertex shape_vertex(const Quad *quad) {
    return (Vertex){{
        [ATTRIBUTE_BOX] = {steps(quad->at.x), steps(quad->at.y), steps(quad->half_size.x),
                           steps(quad->half_size.y)},
        [ATTRIBUTE_FORM] = {steps(trig_wrap(quad->angle)), steps(quad->corner), steps(quad->hollow),
                            steps(quad->bevel)},
        [ATTRIBUTE_INK] = {quad->colour[0], quad->colour[1], quad->colour[2], quad->colour[3]},
        [ATTRIBUTE_KIND] = {quad->sprite, quad->finish, quad->flags, quad->dashes},
        [ATTRIBUTE_MORE] = {steps(quad->gap), steps(quad->height)},
    }};
}

// The floors' quads come first, and then the shapes'.
static void begin_frame(const DrawList *list) {
    static Vertex vertices[MOST_QUADS][QUAD_CORNERS];
    int count = list->floor_count + list->quad_count;
    for (int i = 0; i < count; i++) {
        Vertex vertex = i < list->floor_count ? floor_vertex(&list->floors[i])
                                              : shape_vertex(&list->quads[i - list->floor_count]);
        for (int corner = 0; corner < QUAD_CORNERS; corner++) vertices[i][corner] = vertex;
    }
    gpu_begin_frame(list->width, list->height, list->plain, &list->uniforms, sizeof(Uniforms),
                    vertices, count * sizeof vertices[0]);
}

static void draw_floors(const DrawList *list) {
    for (int first = 0, end = 0; first < list->floor_count; first = end) {
        TileKind kind = list->floors[first].kind;
        while (end < list->floor_count && list->floors[end].kind == kind) end++;
        gpu_draw_quads("floor", TILE_KINDS[kind].name, first, end - first);
    }
}

static void draw_shapes(const DrawList *list) {
    for (int first = 0, end = 0; first < list->quad_count; first = end) {
        bool ball = list->quads[first].finish == FINISH_BALL;
        while (end < list->quad_count && (list->quads[end].finish == FINISH_BALL) == ball) end++;
        gpu_draw_quads("shape", ball ? "ball" : "solid", list->floor_count + first, end - first);
    }
}

void renderer_draw(const DrawList *list) {
    upload_terrain(list);
    begin_frame(list);
    int mesh = draw_list_squares(list) * SQUARE_VERTICES;
    gpu_blend(false);
    gpu_draw_mesh("paving", list->material, mesh);
    gpu_blend(true);
    draw_floors(list);
    gpu_draw_mesh("wall", list->material, mesh);
    draw_shapes(list);
}
