#version 300 es
// Goes before every shader. Lengths are in tiles, from the middle of the screen, with y down.
//
// Software GL runs both sides of every branch, and skips only their textures. So the floor, the
// walls and the shapes each have a program, and a fragment shader keeps `if` for skipping a texture.
precision highp float;

#define ramp(x) clamp(x, 0., 1.)

// The Finish of view/paint.h.
const float METAL = 0., FACETS = 1., MATTE = 2., ENAMEL = 3., BALL = 4., SHADE = 6., LIGHT = 7.,
            GLOW = 8.;

layout(std140) uniform Frame {
    vec2 reach;  // From the middle of the screen to its corner.
    vec2 camera; // Where on the map that middle is, wrapped so as to stay small.
    vec2 ball;
    vec2 lean; // From the foot of a wall to its top.
    vec2 sun;  // From the foot of a wall to the end of its shadow.
    float sharpness; // Pixels to a tile.
    float iris; // Farther than this from the ball, all is black.
    vec4 ballX, ballY;
    vec3 slate;
    float dials;
    vec3 stone;
    float rough;
    vec3 trim;
    float courses;
    vec3 harm;
    float alarm; // How red the edge of the screen is.
    vec3 lamp;
    float gloom;
    vec3 deep;
    float gilt;
};

uniform highp sampler2D tiles;

// The wall, light and depth at a point on the map, blended between the middles of tiles.
vec3 survey(vec2 at) {
    return texture(tiles, at / 64.).gba;
}

// How much of `d`, a signed distance, covers this pixel.
float cover(float d) {
    return ramp(.5 - d * sharpness);
}

// From 1 for cut stone, with its joints and trim, to 0 for bare rock.
float dressing() {
    return min(2. - rough * 2., 1.);
}

// Light frays along the stone's cloud and relief where it gives out.
float frayed(float light, vec2 rock) {
    return light + light * (1. - light) * dot(rock, vec2(1.5, 1.2));
}

float pool(vec2 at) {
    at -= ball;
    return 1. / (1. + dot(at, at) * .05);
}

float exposure(vec2 at) {
    vec2 rim = at / reach;
    return mix(1. - gloom, 1.12, pool(at)) * (1. - dot(rim, rim) * .1) *
           smoothstep(-3., 1.5, iris - distance(at, ball));
}
