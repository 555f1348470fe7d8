#include "browser/renderer.h"

#include <GLES3/gl3.h>
#include <emscripten/html5.h>
#include <stddef.h>
#include <stdlib.h>

#include "base/trig.h"
#include "view/atlas.h"
#include "view/grain.h"

// The tiles are set up last, so that their unit is still the active one when rows are uploaded.
enum { UNIT_TILES, UNIT_GRAIN, UNIT_ATLAS };

static struct {
    const char *canvas;
    int width, height;
    bool has_drawn;
} gl;

// A Quad as shaders/shape.vert reads it. Each corner has a copy, as many drivers take instances
// this small one at a time, so it is packed tight.
typedef struct {
    int16_t box[4], form[4]; // In STEPS_PER_UNIT.
    uint8_t colour[4], kind[4];
} Corner;

#define STEPS_PER_UNIT 1000.0F

// What the one buffer holds.
typedef struct {
    Uniforms uniforms;
    Corner corners[DRAW_MAX_QUADS][4];
} Buffer;

// In renderer.js. The first waits for the shaders, and tells them which units to read; the tiles
// are on the default one. The second uploads the buffer, draws the floor, and blends the walls and
// the shapes over it, all in one call out of the wasm.
void renderer_give_textures(int grain_unit, int atlas_unit);
void renderer_draw_passes(const Buffer *buffer, size_t size, int terrain_vertices,
                          int shape_indices);

static void create_texture(int unit, GLenum target) {
    GLuint texture;
    glGenTextures(1, &texture);
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(target, texture);
    glTexParameteri(target, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
}

static void create_square_texture(int unit, int size, const void *texels) {
    create_texture(unit, GL_TEXTURE_2D);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, size, size, 0, GL_RGBA, GL_UNSIGNED_BYTE, texels);
}

static void load_atlas(void) {
    Atlas atlas = atlas_decode();
    create_texture(UNIT_ATLAS, GL_TEXTURE_2D_ARRAY);
    glTexImage3D(GL_TEXTURE_2D_ARRAY, 0, GL_R8, atlas.size, atlas.size, atlas.count, 0, GL_RED,
                 GL_UNSIGNED_BYTE, atlas.texels);
    free(atlas.texels);
}

static void create_buffers(void) {
    static const uint16_t TWO_TRIANGLES[] = {0, 1, 2, 2, 1, 3};
    uint16_t indices[DRAW_MAX_QUADS * 6];
    for (int i = 0; i < COUNT_OF(indices); i++) indices[i] = i / 6 * 4 + TWO_TRIANGLES[i % 6];
    GLuint buffers[2];
    glGenBuffers(COUNT_OF(buffers), buffers);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, buffers[0]);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, sizeof indices, indices, GL_STATIC_DRAW);
    glBindBuffer(GL_ARRAY_BUFFER, buffers[1]);
    glBufferData(GL_ARRAY_BUFFER, sizeof(Buffer), NULL, GL_DYNAMIC_DRAW);
    glBindBufferRange(GL_UNIFORM_BUFFER, 0, buffers[1], 0, sizeof(Uniforms));

    static const size_t OFFSETS[] = {offsetof(Corner, box), offsetof(Corner, form),
                                     offsetof(Corner, colour), offsetof(Corner, kind)};
    for (int i = 0; i < COUNT_OF(OFFSETS); i++) {
        GLenum type = OFFSETS[i] < offsetof(Corner, colour) ? GL_SHORT : GL_UNSIGNED_BYTE;
        glEnableVertexAttribArray(i);
        // NOLINTNEXTLINE(performance-no-int-to-ptr): GL takes an offset as a pointer.
        const void *offset = (const void *)(offsetof(Buffer, corners) + OFFSETS[i]);
        glVertexAttribPointer(i, 4, type, GL_FALSE, sizeof(Corner), offset);
    }
}

bool renderer_init(const char *selector) {
    const EmscriptenWebGLContextAttributes attributes = {.majorVersion = 2,
                                                         .premultipliedAlpha = true};
    EMSCRIPTEN_WEBGL_CONTEXT_HANDLE context =
        emscripten_webgl_create_context(selector, &attributes);
    if (!context) return false;
    emscripten_webgl_make_context_current(context);

    gl.canvas = selector;
    gl.width = gl.height = 0;
    gl.has_drawn = false;
    create_buffers();
    load_atlas();
    Grain *grain = grain_create();
    create_square_texture(UNIT_GRAIN, GRAIN_SIZE, grain);
    free(grain);
    create_square_texture(UNIT_TILES, TERRAIN_SIZE, NULL);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    return true;
}

static int16_t steps(float units) {
    return (int16_t)float_clamp(units * STEPS_PER_UNIT, -INT16_MAX, INT16_MAX);
}

static Corner pack(const Quad *quad) {
    const uint8_t *colour = quad->colour;
    return (Corner){
        {steps(quad->at.x), steps(quad->at.y), steps(quad->half_size.x), steps(quad->half_size.y)},
        {steps(trig_wrap(quad->angle)), steps(quad->corner), steps(quad->hollow),
         steps(quad->bevel)},
        {colour[0], colour[1], colour[2], colour[3]},
        {quad->sprite, quad->finish, quad->dashes, quad->gap}};
}

static void upload_terrain(const DrawList *list) {
    int from = gl.has_drawn ? list->changed_from : 0;
    int to = gl.has_drawn ? list->changed_to : TERRAIN_SIZE;
    if (from < to)
        glTexSubImage2D(GL_TEXTURE_2D, 0, 0, from, TERRAIN_SIZE, to - from, GL_RGBA,
                        GL_UNSIGNED_BYTE, list->terrain[from]);
}

static void draw(const DrawList *list) {
    static Buffer buffer;
    buffer.uniforms = list->uniforms;
    for (int i = 0; i < list->quad_count; i++) {
        Corner *corners = buffer.corners[i];
        corners[0] = corners[1] = corners[2] = corners[3] = pack(&list->quads[i]);
    }
    size_t size = offsetof(Buffer, corners) + list->quad_count * sizeof buffer.corners[0];
    renderer_draw_passes(&buffer, size, draw_list_squares(list) * 6, list->quad_count * 6);
}

void renderer_draw(const DrawList *list) {
    if (list->width != gl.width || list->height != gl.height) {
        gl.width = list->width;
        gl.height = list->height;
        emscripten_set_canvas_element_size(gl.canvas, gl.width, gl.height);
        glViewport(0, 0, gl.width, gl.height);
    }
    upload_terrain(list);
    if (!gl.has_drawn) renderer_give_textures(UNIT_GRAIN, UNIT_ATLAS);
    gl.has_drawn = true;
    draw(list);
}
