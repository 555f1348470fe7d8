#include "view/things.h"

#include "base/hash.h"
#include "base/trig.h"

enum { TILES_PER_CRYSTAL = 7 };

#define SMALL_REACH 1.1F // Tiles.
#define COIN_TURN 0.45F  // The share of its width that a coin loses as it turns.

const ModelShape MODEL_BUMPER[] = {
    {47, FINISH_METAL, INK_BRASS, .bevel = 9, .shadow = 55},
    {38, FINISH_FLAT, INK_BLACK},
    {35, FINISH_ENAMEL, INK_ACCENT, .hollow = 11, .bevel = 6},
    {21, FINISH_METAL, INK_BRASS, .bevel = 6},
    {13, FINISH_ENAMEL, INK_ACCENT},
    {0},
};

const ModelShape MODEL_COIN[] = {
    {50, FINISH_GLOW, INK_GOLD, .fade = 66},
    {26, FINISH_FACETS, INK_GOLD, .bevel = 4, .shadow = 45},
    {22, FINISH_FLAT, INK_GOLD, .fade = 30},
    {20, FINISH_FLAT, INK_BLACK, .hollow = 2, .fade = 60},
    {15, FINISH_FLAT, INK_BLACK, SPRITE_SPARKLE, .fade = 48},
    {0},
};

const ModelShape MODEL_BURR[] = {
    {80, FINISH_GLOW, INK_HARM, .fade = 55},
    {51, FINISH_FACETS, INK_HARM, SPRITE_BURR, .shadow = 35},
    {17, FINISH_METAL, INK_STEEL, .bevel = 8},
    {8, FINISH_ENAMEL, INK_HARM},
    {0},
};

const ModelShape MODEL_KEY[] = {
    {130, FINISH_GLOW, INK_GOLD, .fade = 55},
    {52, FINISH_METAL, INK_GOLD, SPRITE_KEY, .bevel = 7, .shadow = 50, .turn = -3},
    {0},
};

// A spike that is set against a wall.
static const ModelShape FANGS[] = {
    {75, FINISH_GLOW, INK_HARM, .x = 10, .fade = 55},
    {22, FINISH_FACETS, INK_HARM, SPRITE_BLADE, 4, -24, .length = 6, .shadow = 30, .turn = -3},
    {22, FINISH_FACETS, INK_HARM, SPRITE_BLADE, 4, 24, .length = 6, .shadow = 30, .turn = 3},
    {25, FINISH_FACETS, INK_HARM, SPRITE_BLADE, 18, .length = 10, .shadow = 30},
    {19, FINISH_METAL, INK_STEEL, .x = -14, .bevel = 8},
    {9, FINISH_ENAMEL, INK_HARM, .x = -14},
    {0},
};

static const ModelShape BLOCK[] = {
    {48, FINISH_MATTE, INK_WALL, .square = 78, .bevel = 10, .shadow = 60},
    {38, FINISH_FLAT, INK_FLAME, .square = 90, .fade = 72},
    {47, FINISH_FLAT, INK_WHITE, SPRITE_CRACK, 3, 2, .fade = 55},
    {47, FINISH_FLAT, INK_BLACK, SPRITE_CRACK, .fade = 15},
    {0},
};

static const ModelShape LANTERN_BASE[] = {
    {100, FINISH_FLAT, INK_TRIM, .hollow = 3, .fade = 45},
    {93, FINISH_FLAT, INK_TRIM, .hollow = 11, .dashes = 32, .fade = 60},
    {76, FINISH_METAL, INK_STEEL, .bevel = 7, .shadow = 12},
    {68, FINISH_FLAT, INK_BLACK},
    {65, FINISH_ENAMEL, INK_STAMP, .hollow = 11, .bevel = 6, .dashes = 12},
    {0},
};
static const ModelShape LANTERN_WICK[] = {{33, FINISH_METAL, INK_STEEL, SPRITE_FLAME, .bevel = 8},
                                          {0}};
static const ModelShape LANTERN_FLAME[] = {
    {230, FINISH_GLOW, INK_FLAME, .fade = 66},
    {36, FINISH_FLAT, INK_FLAME, SPRITE_FLAME},
    {20, FINISH_FLAT, INK_WHITE, SPRITE_FLAME, .y = 12},
    {0},
};

static const ModelShape GATE[] = {
    {200, FINISH_GLOW, INK_STAMP, .fade = 55},
    {104, FINISH_LIGHT, INK_STAMP, .hollow = 5, .dashes = 24, .fade = 45, .spin = -2},
    {90, FINISH_METAL, INK_BRASS, .hollow = 20, .bevel = 5, .dashes = 12, .spin = 3},
    {80, FINISH_METAL, INK_BRASS, .bevel = 7, .shadow = 18},
    {68, FINISH_FLAT, INK_STAMP},
    {74, FINISH_SHADE, INK_BLACK, .bevel = 34},
    {56, FINISH_LIGHT, INK_STAMP, .hollow = 3, .dashes = 3, .fade = 50, .spin = 14},
    {0},
};

static const ModelShape SEALED_GATE[] = {
    {90, FINISH_METAL, INK_TRIM, .hollow = 20, .bevel = 5, .dashes = 12},
    {80, FINISH_METAL, INK_TRIM, .bevel = 7, .shadow = 18},
    {68, FINISH_MATTE, INK_FLOOR, .bevel = 4},
    {60, FINISH_FACETS, INK_BRASS, SPRITE_ROSE},
    {0},
};

static const ModelShape CRYSTALS[] = {
    {95, FINISH_GLOW, INK_ACCENT, .fade = 60},
    {10, FINISH_FACETS, INK_ACCENT, SPRITE_CRYSTAL, 0, -19, .length = 13, .shadow = 20, .turn = -2},
    {9, FINISH_FACETS, INK_ACCENT, SPRITE_CRYSTAL, -28, 20, .length = 4, .shadow = 20, .turn = 9},
    {17, FINISH_FACETS, INK_ACCENT, SPRITE_CRYSTAL, 10, 6, .length = 14, .shadow = 30},
    {0},
};

static const ModelShape GLINT[] = {{17, FINISH_LIGHT, INK_WHITE, SPRITE_SPARKLE, -13, -14}, {0}};

static void paint_spike(DrawContext *scene, Tile tile, Stamp stamp) {
    Post post = post_shape(scene->stage->space.map, tile, TILE_SPIKE);
    bool all_round = post.facing.x == 0 && post.facing.y == 0;
    paint_at(scene, all_round ? MODEL_BURR : FANGS,
             vec2_add(stamp.at, vec2_sub(post.centre, vec2(0.5F, 0.5F))),
             all_round ? 0 : trig_atan2(post.facing.y, post.facing.x));
}

static void paint_gate(DrawContext *scene, Stamp stamp, Ink ink, Sprite emblem) {
    stamp.ink = ink;
    paint(scene, GATE, &stamp);
    stamp.grow = 0.06F * scene_wave(scene, 3, 0);
    stamp.flash = 0.3F;
    paint(scene, (ModelShape[]){{34, FINISH_FLAT, INK_STAMP, emblem}, {0}}, &stamp);
}

void things_paint(DrawContext *scene, Tile tile, TileKind kind) {
    Stamp stamp = {scene_place(scene, place_centre(tile))};
    // Most of the tiles that are read lie off the screen, and only a landmark glows from so far.
    bool small = kind == TILE_WALL || kind == TILE_BLOCK || kind == TILE_GOLD || tile_is_post(kind);
    if (small && !scene_shows(scene, stamp.at, SMALL_REACH)) return;
    // Neighbours move a little out of step, so that a shimmer runs along a row of coins.
    float phase = (float)((tile.x + tile.y) & 15) * (-TAU / 16);
    switch (kind) {
    case TILE_WALL: {
        uint32_t luck = (uint32_t)hash_point(0, tile.x, tile.y);
        stamp.angle = (float)(luck >> 24);
        stamp.grow = (float)(luck >> 16 & 7) * -0.05F;
        if (luck % TILES_PER_CRYSTAL == 0) paint(scene, CRYSTALS, &stamp);
        break;
    }
    case TILE_BLOCK:
        stamp.angle = (float)((tile.x + tile.y * 2) & 3) * (PI / 2);
        paint(scene, BLOCK, &stamp);
        break;
    case TILE_SPIKE:
        paint_spike(scene, tile, stamp);
        break;
    case TILE_BUMPER:
        paint(scene, MODEL_BUMPER, &stamp);
        break;
    case TILE_GOLD: {
        float wave = scene_wave(scene, 2.5F, phase);
        stamp.narrow = COIN_TURN * (1 - wave) * (1 - wave) / 4;
        paint(scene, MODEL_COIN, &stamp);
        stamp.grow = (wave - 1) * 10;
        paint(scene, GLINT, &stamp);
        break;
    }
    case TILE_LANTERN:
        stamp.ink = INK_IRON;
        paint(scene, LANTERN_BASE, &stamp);
        paint(scene, LANTERN_WICK, &stamp);
        break;
    case TILE_LANTERN_LIT:
        stamp.ink = INK_FLAME;
        paint(scene, LANTERN_BASE, &stamp);
        stamp.grow = 0.03F * (scene_wave(scene, 7, 0) + scene_wave(scene, 11.3F, 0));
        paint(scene, LANTERN_FLAME, &stamp);
        break;
    case TILE_GATE_WELL:
        paint_gate(scene, stamp, INK_SKY, SPRITE_CHEVRONS);
        break;
    case TILE_GATE_VAULT:
        paint_gate(scene, stamp, INK_JADE, SPRITE_HOURGLASS);
        break;
    case TILE_GATE_CAVERN:
        paint_gate(scene, stamp, INK_VIOLET, SPRITE_SPIRAL);
        break;
    case TILE_EXIT:
        paint_gate(scene, stamp, INK_FLAME, SPRITE_ROSE);
        break;
    case TILE_GATE_CLEARED:
        paint(scene, SEALED_GATE, &stamp);
        break;
    case TILE_KEY:
        stamp.angle = 0.15F * scene_wave(scene, 2, 0);
        paint(scene, MODEL_KEY, &stamp);
        break;
    default:
        break;
    }
}
