// The cells of assets/atlas.png. `make atlas` writes this file from assets/sprites/.
// clang-format off
#pragma once

// For the shaders, which read a cell from 0 to 1 each way, and a texel from 0 to 1.
#define SPRITE_TEXEL 0.0222F // The step over which a slope is measured.
#define SPRITE_HALF_SPAN 0.4167F // Of the artwork.
#define SPRITE_EDGE 0.0706F // The texel on its outline.
#define SPRITE_SLOPE_SCALE 19.9219F // Makes a slope a unit vector.
#define SPRITE_DISTANCE_SCALE 2.1250F // To half spans.

#ifndef GLSL
typedef enum {
    SPRITE_NONE,
    SPRITE_ARROW,
    SPRITE_BLADE,
    SPRITE_BURR,
    SPRITE_CHEVRONS,
    SPRITE_CRACK,
    SPRITE_CRYSTAL,
    SPRITE_DOME,
    SPRITE_FERN,
    SPRITE_FLAME,
    SPRITE_HEART,
    SPRITE_HOURGLASS,
    SPRITE_KEY,
    SPRITE_PENNANT,
    SPRITE_ROSE,
    SPRITE_SPARKLE,
    SPRITE_SPIRAL,
    SPRITE_WING,
    SPRITE_COUNT,
} Sprite;
#endif
