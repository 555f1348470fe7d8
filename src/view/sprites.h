// The cells of assets/atlas.png. `make atlas` writes this file from assets/sprites/.
#pragma once

typedef enum {
    SPRITE_NONE,
    SPRITE_ARROW,
    SPRITE_BLADE,
    SPRITE_BURR,
    SPRITE_CHEVRONS,
    SPRITE_CRACK,
    SPRITE_CRYSTAL,
    SPRITE_DOME,
    SPRITE_FLAME,
    SPRITE_HEART,
    SPRITE_HOURGLASS,
    SPRITE_KEY,
    SPRITE_ROSE,
    SPRITE_SPARKLE,
    SPRITE_SPIRAL,
    SPRITE_WING,
    SPRITE_COUNT,
} Sprite;
