#include "view/things.h"

#include "base/trig.h"

#define SMALL_REACH 1.1F   // Tiles.
#define LANTERN_REACH 3.5F // Tiles, of its light.
#define GATE_REACH 3.2F
#define COIN_TURN 0.45F // The share of its width that a coin loses as it turns.

const ModelShape MODEL_BUMPER[] = {
    {.radius = 0.47F,
     .finish = FINISH_METAL,
     .ink = INK_BRASS,
     .bevel = 0.09F,
     .z = -0.3F,
     .height = 0.5F,
     .shadow = 0.55F},
    {.radius = 0.38F, .finish = FINISH_FLAT, .ink = INK_BLACK, .z = 0.2F},
    {.radius = 0.35F,
     .finish = FINISH_ENAMEL,
     .ink = INK_ACCENT,
     .hollow = 0.11F,
     .bevel = 0.06F,
     .z = 0.2F},
    {.radius = 0.21F, .finish = FINISH_METAL, .ink = INK_BRASS, .bevel = 0.06F, .z = 0.3F},
    {.radius = 0.13F, .finish = FINISH_ENAMEL, .ink = INK_ACCENT, .z = 0.35F},
    {0},
};

const ModelShape MODEL_COIN[] = {
    {.radius = 0.5F, .finish = FINISH_GLOW, .ink = INK_GOLD, .fade = 0.66F},
    {.radius = 0.26F, .finish = FINISH_FACETS, .ink = INK_GOLD, .bevel = 0.04F, .shadow = 0.45F},
    {.radius = 0.22F, .finish = FINISH_FLAT, .ink = INK_GOLD, .fade = 0.3F},
    {.radius = 0.2F, .finish = FINISH_FLAT, .ink = INK_BLACK, .hollow = 0.02F, .fade = 0.6F},
    {.radius = 0.15F,
     .finish = FINISH_FLAT,
     .ink = INK_BLACK,
     .sprite = SPRITE_SPARKLE,
     .fade = 0.48F},
    {0},
};

const ModelShape MODEL_BURR[] = {
    {.radius = 0.8F, .finish = FINISH_GLOW, .ink = INK_HARM, .fade = 0.55F},
    {.radius = 0.51F,
     .finish = FINISH_FACETS,
     .ink = INK_HARM,
     .sprite = SPRITE_BURR,
     .shadow = 0.35F},
    {.radius = 0.17F, .finish = FINISH_METAL, .ink = INK_STEEL, .bevel = 0.08F},
    {.radius = 0.08F, .finish = FINISH_ENAMEL, .ink = INK_HARM},
    {0},
};

const ModelShape MODEL_KEY[] = {
    {.radius = 1.3F, .finish = FINISH_GLOW, .ink = INK_GOLD, .fade = 0.55F},
    {.radius = 0.52F,
     .finish = FINISH_METAL,
     .ink = INK_GOLD,
     .sprite = SPRITE_KEY,
     .bevel = 0.07F,
     .shadow = 0.5F,
     .turn = -0.125F},
    {0},
};

static const ModelShape CHEST[] = {
    {.radius = 1.1F, .finish = FINISH_GLOW, .ink = INK_GOLD, .fade = 0.55F},
    {.radius = 0.32F,
     .finish = FINISH_MATTE,
     .ink = INK_WOOD,
     .length = 0.12F,
     .square = 0.8F,
     .bevel = 0.14F,
     .height = 0.4F,
     .shadow = 0.4F},
    {.radius = 0.33F,
     .ink = INK_GOLD,
     .length = 0.12F,
     .square = 0.8F,
     .hollow = 0.06F,
     .bevel = 0.03F,
     .z = 0.4F},
    {.radius = 0.32F, .ink = INK_GOLD, .x = -0.22F, .length = -0.27F, .square = 1, .z = 0.4F},
    {.radius = 0.32F, .ink = INK_GOLD, .x = 0.22F, .length = -0.27F, .square = 1, .z = 0.4F},
    {.radius = 0.12F, .ink = INK_GOLD, .y = 0.18F, .square = 0.5F, .bevel = 0.04F, .z = 0.4F},
    {.radius = 0.04F, .finish = FINISH_FLAT, .ink = INK_BLACK, .y = 0.18F, .z = 0.4F},
    {0},
};

// A spike that is set against a wall.
static const ModelShape FANGS[] = {
    {.radius = 0.75F, .finish = FINISH_GLOW, .ink = INK_HARM, .x = 0.1F, .fade = 0.55F},
    {.radius = 0.22F,
     .finish = FINISH_FACETS,
     .ink = INK_HARM,
     .sprite = SPRITE_BLADE,
     .x = 0.04F,
     .y = -0.24F,
     .length = 0.06F,
     .shadow = 0.3F,
     .turn = -0.125F},
    {.radius = 0.22F,
     .finish = FINISH_FACETS,
     .ink = INK_HARM,
     .sprite = SPRITE_BLADE,
     .x = 0.04F,
     .y = 0.24F,
     .length = 0.06F,
     .shadow = 0.3F,
     .turn = 0.125F},
    {.radius = 0.25F,
     .finish = FINISH_FACETS,
     .ink = INK_HARM,
     .sprite = SPRITE_BLADE,
     .x = 0.18F,
     .length = 0.1F,
     .shadow = 0.3F},
    {.radius = 0.19F, .finish = FINISH_METAL, .ink = INK_STEEL, .x = -0.14F, .bevel = 0.08F},
    {.radius = 0.09F, .finish = FINISH_ENAMEL, .ink = INK_HARM, .x = -0.14F},
    {0},
};

static const ModelShape BLOCK[] = {
    {.radius = 0.48F,
     .finish = FINISH_MATTE,
     .ink = INK_WALL,
     .square = 0.78F,
     .bevel = 0.1F,
     .shadow = 0.6F},
    {.radius = 0.38F, .finish = FINISH_FLAT, .ink = INK_FLAME, .square = 0.9F, .fade = 0.72F},
    {.radius = 0.47F,
     .finish = FINISH_FLAT,
     .ink = INK_WHITE,
     .sprite = SPRITE_CRACK,
     .x = 0.03F,
     .y = 0.02F,
     .fade = 0.55F},
    {.radius = 0.47F,
     .finish = FINISH_FLAT,
     .ink = INK_BLACK,
     .sprite = SPRITE_CRACK,
     .fade = 0.15F},
    {0},
};

static const ModelShape LANTERN_BASE[] = {
    {.radius = 1, .finish = FINISH_FLAT, .ink = INK_TRIM, .hollow = 0.03F, .fade = 0.45F},
    {.radius = 0.93F,
     .finish = FINISH_FLAT,
     .ink = INK_TRIM,
     .hollow = 0.11F,
     .dashes = 32,
     .fade = 0.6F},
    {.radius = 0.76F, .finish = FINISH_METAL, .ink = INK_STEEL, .bevel = 0.07F, .shadow = 0.12F},
    {.radius = 0.68F, .finish = FINISH_FLAT, .ink = INK_BLACK},
    {.radius = 0.65F, .finish = FINISH_ENAMEL, .hollow = 0.11F, .bevel = 0.06F, .dashes = 12},
    {0},
};
static const ModelShape LANTERN_WICK[] = {{.radius = 0.33F,
                                           .finish = FINISH_METAL,
                                           .ink = INK_STEEL,
                                           .sprite = SPRITE_FLAME,
                                           .bevel = 0.08F},
                                          {0}};
static const ModelShape LANTERN_FLAME[] = {
    {.radius = 0.9F, .finish = FINISH_GLOW, .ink = INK_FLAME, .fade = 0.5F},
    {.radius = 0.36F, .finish = FINISH_FLAT, .ink = INK_FLAME, .sprite = SPRITE_FLAME},
    {.radius = 0.2F, .finish = FINISH_FLAT, .ink = INK_WHITE, .sprite = SPRITE_FLAME, .y = 0.12F},
    {0},
};

static const ModelShape GATE[] = {
    {.radius = 1.04F,
     .finish = FINISH_LIGHT,
     .hollow = 0.05F,
     .dashes = 24,
     .fade = 0.45F,
     .spin = -0.03F},
    {.radius = 0.9F,
     .finish = FINISH_METAL,
     .ink = INK_BRASS,
     .hollow = 0.2F,
     .bevel = 0.05F,
     .dashes = 12,
     .spin = 0.05F},
    {.radius = 0.8F, .finish = FINISH_METAL, .ink = INK_BRASS, .bevel = 0.07F, .shadow = 0.18F},
    {.radius = 0.68F, .finish = FINISH_FLAT},
    {.radius = 0.74F, .finish = FINISH_SHADE, .ink = INK_BLACK, .bevel = 0.34F},
    {.radius = 0.56F,
     .finish = FINISH_LIGHT,
     .hollow = 0.03F,
     .dashes = 3,
     .fade = 0.5F,
     .spin = 0.22F},
    {0},
};

// Round a gate that leads to a guardian.
static const ModelShape GREAT_GATE[] = {
    {.radius = 1.75F,
     .ink = INK_IRON,
     .hollow = 0.3F,
     .bevel = 0.06F,
     .dashes = 10,
     .spin = -0.04F},
    {.radius = 1.55F, .ink = INK_IRON, .bevel = 0.08F, .shadow = 0.1F},
    {.radius = 1.38F,
     .finish = FINISH_LIGHT,
     .hollow = 0.16F,
     .dashes = 5,
     .fade = 0.3F,
     .spin = 0.09F},
    {0},
};

static const ModelShape SEALED_GATE[] = {
    {.radius = 0.9F,
     .finish = FINISH_METAL,
     .ink = INK_TRIM,
     .hollow = 0.2F,
     .bevel = 0.05F,
     .dashes = 12},
    {.radius = 0.8F, .finish = FINISH_METAL, .ink = INK_TRIM, .bevel = 0.07F, .shadow = 0.18F},
    {.radius = 0.68F, .finish = FINISH_MATTE, .ink = INK_FLOOR, .bevel = 0.04F},
    {.radius = 0.6F, .finish = FINISH_FACETS, .ink = INK_BRASS, .sprite = SPRITE_ROSE},
    {0},
};

static const ModelShape START[] = {
    {.radius = 0.47F, .finish = FINISH_FLAT, .ink = INK_TRIM, .hollow = 0.03F, .fade = 0.25F},
    {.radius = 0.4F,
     .finish = FINISH_FLAT,
     .ink = INK_TRIM,
     .hollow = 0.06F,
     .dashes = 16,
     .fade = 0.5F},
    {.radius = 0.3F, .finish = FINISH_FLAT, .ink = INK_TRIM, .sprite = SPRITE_ROSE, .fade = 0.35F},
    {0},
};

// A pennant on a pole, which the stamp's ink colours once the ball has been by.
static const ModelShape CHECKPOINT[] = {
    {.radius = 0.45F, .finish = FINISH_METAL, .ink = INK_BRASS, .bevel = 0.04F, .shadow = 0.06F},
    {.radius = 0.4F, .finish = FINISH_FLAT, .ink = INK_BLACK, .fade = 0.2F},
    {.radius = 0.37F, .finish = FINISH_FLAT, .hollow = 0.035F, .dashes = 12, .fade = 0.2F},
    {.radius = 0.28F, .finish = FINISH_FLAT, .sprite = SPRITE_PENNANT},
    {0},
};

static const ModelShape GLINT[] = {{.radius = 0.17F,
                                    .finish = FINISH_LIGHT,
                                    .ink = INK_WHITE,
                                    .sprite = SPRITE_SPARKLE,
                                    .x = -0.13F,
                                    .y = -0.14F},
                                   {0}};

static void paint_spike(DrawContext *scene, Tile tile, Stamp stamp) {
    Post post = post_shape(scene->stage->space.map, tile, TILE_SPIKE);
    bool all_round = post.facing.x == 0 && post.facing.y == 0;
    paint_at(scene, all_round ? MODEL_BURR : FANGS,
             vec2_add(stamp.at, vec2_sub(post.centre, vec2(0.5F, 0.5F))),
             all_round ? 0 : trig_atan2(post.facing.y, post.facing.x));
}

static void paint_gate(DrawContext *scene, Stamp stamp, Ink ink, Sprite emblem) {
    stamp.ink = ink;
    paint_glow(scene, stamp.at, GATE_REACH, ink, 0.7F);
    paint(scene, GATE, &stamp);
    stamp.grow = 0.06F * scene_wave(scene, 3, 0);
    stamp.flash = 0.3F;
    paint(scene, (ModelShape[]){{.radius = 0.34F, .finish = FINISH_FLAT, .sprite = emblem}, {0}},
          &stamp);
}

void things_paint(DrawContext *scene, Tile tile, TileKind kind) {
    Stamp stamp = {scene_place(scene, place_centre(tile))};
    // Most of the tiles that are read lie off the screen, and only a landmark glows from so far.
    bool small = kind == TILE_BLOCK || kind == TILE_GOLD || tile_is_post(kind);
    if (small && !scene_shows(scene, stamp.at, SMALL_REACH)) return;
    // Neighbours move a little out of step, so that a shimmer runs along a row of coins.
    float phase = (float)((tile.x + tile.y) & 15) * (-TAU / 16);
    switch (kind) {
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
    case TILE_CHEST:
        paint(scene, CHEST, &stamp);
        break;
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
        paint_glow(scene, stamp.at, LANTERN_REACH, INK_FLAME, 0.7F + stamp.grow);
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
    case TILE_TRIAL:
        paint_gate(scene, stamp, INK_GOLD, SPRITE_PENNANT);
        break;
    case TILE_LAIR:
        stamp.ink = INK_FLAME;
        paint(scene, GREAT_GATE, &stamp);
        paint_gate(scene, stamp, INK_FLAME, SPRITE_BURR);
        break;
    case TILE_LAST_WELL:
        paint_gate(scene, stamp, INK_GOLD, SPRITE_CHEVRONS);
        break;
    case TILE_EXIT:
        paint_gate(scene, stamp, INK_FLAME, SPRITE_ROSE);
        break;
    case TILE_GATE_CLEARED:
        paint(scene, SEALED_GATE, &stamp);
        break;
    case TILE_START:
        paint(scene, START, &stamp);
        break;
    case TILE_CHECKPOINT:
        stamp.ink = INK_STEEL;
        paint(scene, CHECKPOINT, &stamp);
        break;
    case TILE_CHECKPOINT_LIT:
        stamp.ink = INK_JADE;
        paint_glow(scene, stamp.at, GATE_REACH, INK_JADE, 0.45F);
        paint(scene, CHECKPOINT, &stamp);
        break;
    case TILE_KEY:
        stamp.angle = 0.15F * scene_wave(scene, 2, 0);
        paint(scene, MODEL_KEY, &stamp);
        break;
    default:
        break;
    }
}
