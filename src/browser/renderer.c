#include "browser/renderer.h"

#include <GLES3/gl3.h>
#include <emscripten/html5.h>
#include <stddef.h>
#include <stdlib.h>

#include "base/embedded.h"
#include "view/atlas.h"
#include "view/grain.h"

// The tiles are set up last, so that their unit is still the active one when rows are uploaded.
enum { UNIT_TILES, UNIT_GRAIN, UNIT_ATLAS };

static struct {
    const char *canvas;
    GLuint floor, walls, shapes;
    int width, height;
    bool has_drawn;
} gl;

// What the one buffer holds. Each corner has a copy of its quad, as many drivers take instances
// this small one at a time.
typedef struct {
    Uniforms uniforms;
    Quad corners[DRAW_MAX_QUADS][4];
} Buffer;

// In renderer.js: the floor, opaque, and then the walls and the shapes blended over it.
void renderer_draw_passes(GLuint floor, GLuint walls, int vertices, GLuint shapes, int indices);

static const char *shader_text(const char *name) {
    return (const char *)embedded_asset(name)->bytes;
}

static void attach_shader(GLuint program, GLenum kind, const char *prelude, const char *name) {
    const char *sources[] = {shader_text("shaders/common.glsl"), prelude, shader_text(name)};
    GLuint shader = glCreateShader(kind);
    glShaderSource(shader, COUNT_OF(sources), sources, NULL);
    glCompileShader(shader);
    glAttachShader(program, shader);
}

static GLuint create_program(const char *mesh, const char *vertex, const char *fragment) {
    GLuint program = glCreateProgram();
    attach_shader(program, GL_VERTEX_SHADER, mesh, vertex);
    attach_shader(program, GL_FRAGMENT_SHADER, "", fragment);
    glLinkProgram(program);
    return program;
}

// Each program reads the tiles, on the default unit, and one texture of its own.
static void give_texture(GLuint program, const char *sampler, int unit) {
    glUseProgram(program);
    glUniform1i(glGetUniformLocation(program, sampler), unit);
}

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

    static const size_t OFFSETS[] = {offsetof(Quad, at), offsetof(Quad, angle),
                                     offsetof(Quad, colour), offsetof(Quad, sprite)};
    for (int i = 0; i < COUNT_OF(OFFSETS); i++) {
        GLenum type = OFFSETS[i] < offsetof(Quad, colour) ? GL_FLOAT : GL_UNSIGNED_BYTE;
        glEnableVertexAttribArray(i);
        // NOLINTNEXTLINE(performance-no-int-to-ptr): GL takes an offset as a pointer.
        const void *offset = (const void *)(offsetof(Buffer, corners) + OFFSETS[i]);
        glVertexAttribPointer(i, 4, type, GL_FALSE, sizeof(Quad), offset);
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
    const char *mesh = shader_text("shaders/terrain.glsl");
    gl.floor = create_program(mesh, "shaders/floor.vert", "shaders/floor.frag");
    gl.walls = create_program(mesh, "shaders/wall.vert", "shaders/wall.frag");
    gl.shapes = create_program("", "shaders/shape.vert", "shaders/shape.frag");
    glFlush();
    create_buffers();
    load_atlas();
    Grain *grain = grain_create();
    create_square_texture(UNIT_GRAIN, GRAIN_SIZE, grain);
    free(grain);
    create_square_texture(UNIT_TILES, TERRAIN_SIZE, NULL);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    return true;
}

static void upload(const DrawList *list) {
    int from = gl.has_drawn ? list->changed_from : 0;
    int to = gl.has_drawn ? list->changed_to : TERRAIN_SIZE;
    if (from < to)
        glTexSubImage2D(GL_TEXTURE_2D, 0, 0, from, TERRAIN_SIZE, to - from, GL_RGBA,
                        GL_UNSIGNED_BYTE, list->terrain[from]);

    static Buffer buffer;
    buffer.uniforms = list->uniforms;
    for (int i = 0; i < list->quad_count * 4; i++)
        buffer.corners[i / 4][i % 4] = list->quads[i / 4];
    size_t size = offsetof(Buffer, corners) + list->quad_count * sizeof buffer.corners[0];
    glBufferSubData(GL_ARRAY_BUFFER, 0, (GLsizeiptr)size, &buffer);
}

void renderer_draw(const DrawList *list) {
    if (list->width != gl.width || list->height != gl.height) {
        gl.width = list->width;
        gl.height = list->height;
        emscripten_set_canvas_element_size(gl.canvas, gl.width, gl.height);
        glViewport(0, 0, gl.width, gl.height);
    }
    upload(list);
    if (!gl.has_drawn) {
        // These wait for the shaders, which have been compiling while the save was opened.
        give_texture(gl.floor, "grain", UNIT_GRAIN);
        give_texture(gl.walls, "grain", UNIT_GRAIN);
        give_texture(gl.shapes, "atlas", UNIT_ATLAS);
        gl.has_drawn = true;
    }
    renderer_draw_passes(gl.floor, gl.walls, draw_list_squares(list) * 6, gl.shapes,
                         list->quad_count * 6);
}
