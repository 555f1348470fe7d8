// What the C and the shaders must agree on. Both include this file: the build runs the C
// preprocessor over assets/shaders/, with GLSL defined. Lengths are in tiles, with y down.
#pragma once

#include "map/hole.h"
#include "view/sprites.h"

#ifdef GLSL
#define SHARED_ENUM(name, ...) const int __VA_ARGS__
#define SHARED_UNIFORMS(name, members) layout(std140) uniform name members
#define Vec2 vec2
#define Vec4 vec4
#else
#include "base/vec.h"
#define SHARED_ENUM(name, ...) typedef enum { __VA_ARGS__ } name
#define SHARED_UNIFORMS(name, members) typedef struct members name
typedef struct {
    float v[4];
} Vec4;
#endif

#define TERRAIN_SIZE 64    // Tiles each way in the window onto the map, which wraps round.
#define TERRAIN_PERIOD 192 // Every pattern repeats within this many tiles,
#define TIME_PERIOD 48     // and every motion within this many seconds.
#define FIELD_TEXELS 8     // To a tile, each way, in the distance field of the walls.
#define FIELD_REACH 0.75F  // The farthest that it measures.
#define MAX_LIGHTS 16      // That fall on the terrain. Any more are drawn as a haze.
#define DIAL_SPACING 12    // From one engraved dial to the next.

// A wall's top is drawn `lean + at * PERSPECTIVE` from its foot, up to MOST_RISE each way.
#define PERSPECTIVE 0.02F
#define MOST_RISE 0.62F
// The floor lies this share of a wall's height below the plane in which the ball touches it.
#define FLOOR_DROP 0.3F

// The mesh of the floor and the walls has a square for each tile on screen, and this many more.
#define MESH_MARGIN 3

// clang-format off
// How a shape takes the light.
SHARED_ENUM(Finish,
    FINISH_METAL = 0,  // Polished, with a rounded edge. A bevel as wide as the radius makes a dome.
    FINISH_FACETS = 1, // Polished, with a chiselled edge. A wide bevel makes a blade.
    FINISH_MATTE = 2,  // Stone, wood or shell, with a chiselled edge.
    FINISH_ENAMEL = 3, // Glossy, and lit from within.
    FINISH_BALL = 4,   // A sphere that mirrors the room. Each costs a draw call: for balls only.
    FINISH_FLAT = 5,   // Plain colour.
    FINISH_SHADE = 6,  // Plain colour that fades out across the bevel.
    FINISH_LIGHT = 7,  // Added light.
    FINISH_GLOW = 8,   // Added light that fades out across the bevel.
    FINISH_SIDE = 9    // What paint() puts under a shape that has a height.
);

SHARED_ENUM(QuadFlag,
    QUAD_BRIGHT = 1,   // No darkness dims it.
    QUAD_ON_FLOOR = 2, // Walls hide it.
    QUAD_SUNK = 4      // It shows only through holes and pits.
);

// A vertex is ATTRIBUTE_COUNT sets of four 16-bit numbers. Fractions are in ATTRIBUTE_STEPS.
#define ATTRIBUTE_STEPS 1000.0F
#define ATTRIBUTE_BOX 0 // Middle and half size.
#define ATTRIBUTE_FORM 1 // A shape's angle, corner, hollow and bevel; a floor's run, presence, flow.
#define ATTRIBUTE_INK 2 // A shape's colour, out of 255.
#define ATTRIBUTE_KIND 3 // A shape's sprite, finish, flags, dashes; a floor's direction, joins, spill.
#define ATTRIBUTE_MORE 4 // A shape's gap and height.
#define ATTRIBUTE_COUNT 5

// There is no vec3 in it, since Safari would repack the block on the CPU at every draw.
SHARED_UNIFORMS(Uniforms, {
    Vec2 reach;      // From the middle of the screen to its corner.
    Vec2 camera;     // Where on the map that middle is, within TERRAIN_PERIOD.
    Vec2 ball;       // From the middle of the screen.
    Vec2 lean;       // From the foot of a wall to its top, in the middle of the screen.
    Vec2 sun;        // From the foot of a wall to the end of its shadow.
    float sharpness; // Pixels to a tile.
    float iris;      // Farther than this from the ball, all is black.
    float time;      // Seconds, within TIME_PERIOD.
    float alarm;     // How red the edge of the screen is.
    float dressing;  // How clearly the material's patterns show. It dips as the material changes.
    float dials;     // These three are the Palette's.
    float rough;
    float gloom;
    float light_count;
    float plan; // 1 for a view with no perspective and an even light, and otherwise 0.
    Vec4 ball_axes[2]; // Two of the ball's own axes.
    Vec4 floor_colour;
    Vec4 wall_colour;
    Vec4 trim_colour;
    Vec4 accent_colour;
    Vec4 lamp_colour;
    Vec4 deep_colour;
    Vec4 harm_colour;
    Vec4 light_spans[MAX_LIGHTS];   // One end of each, and the way to the other.
    Vec4 light_colours[MAX_LIGHTS]; // With its radius.
});
// clang-format on
