#include "view/places.h"

const ModelShape MODEL_CRYSTALS[] = {
    {.radius = 0.95F, .finish = FINISH_GLOW, .ink = INK_ACCENT, .fade = 0.6F},
    {.radius = 0.1F,
     .finish = FINISH_FACETS,
     .ink = INK_ACCENT,
     .sprite = SPRITE_CRYSTAL,
     .y = -0.19F,
     .length = 0.13F,
     .shadow = 0.2F,
     .turn = -0.08F},
    {.radius = 0.09F,
     .finish = FINISH_FACETS,
     .ink = INK_ACCENT,
     .sprite = SPRITE_CRYSTAL,
     .x = -0.28F,
     .y = 0.2F,
     .length = 0.04F,
     .shadow = 0.2F,
     .turn = 0.375F},
    {.radius = 0.17F,
     .finish = FINISH_FACETS,
     .ink = INK_ACCENT,
     .sprite = SPRITE_CRYSTAL,
     .x = 0.1F,
     .y = 0.06F,
     .length = 0.14F,
     .shadow = 0.3F},
    {0},
};

static const ModelShape ROSETTE[] = {{.radius = 0.24F,
                                      .finish = FINISH_FACETS,
                                      .ink = INK_WALL,
                                      .sprite = SPRITE_ROSE,
                                      .shadow = 0.08F},
                                     {0}};
static const ModelShape DUST[] = {
    {.radius = 0.07F, .finish = FINISH_GLOW, .ink = INK_WHITE, .fade = 0.3F}, {0}};

static const ModelShape FERN[] = {{.radius = 0.5F,
                                   .finish = FINISH_MATTE,
                                   .ink = INK_LEAF,
                                   .sprite = SPRITE_FERN,
                                   .shadow = 0.25F},
                                  {.radius = 0.3F,
                                   .finish = FINISH_MATTE,
                                   .ink = INK_ACCENT,
                                   .sprite = SPRITE_FERN,
                                   .shadow = 0.1F,
                                   .fade = 0.3F,
                                   .turn = 0.08F},
                                  {0}};
static const ModelShape BLOSSOM[] = {
    {.radius = 0.42F,
     .finish = FINISH_MATTE,
     .ink = INK_LEAF,
     .sprite = SPRITE_FERN,
     .shadow = 0.2F},
    {.radius = 0.13F, .finish = FINISH_ENAMEL, .ink = INK_WHITE, .dashes = 7},
    {.radius = 0.05F, .finish = FINISH_FLAT, .ink = INK_GOLD},
    {0}};
static const ModelShape FIREFLY[] = {{.radius = 0.16F, .finish = FINISH_GLOW, .ink = INK_ACCENT},
                                     {0}};

static const ModelShape COGS[] = {
    {.radius = 0.36F,
     .finish = FINISH_FACETS,
     .ink = INK_IRON,
     .bevel = 0.04F,
     .dashes = 10,
     .shadow = 0.15F,
     .spin = 0.08F},
    {.radius = 0.28F, .finish = FINISH_METAL, .ink = INK_IRON, .bevel = 0.06F},
    {.radius = 0.2F,
     .finish = FINISH_FLAT,
     .ink = INK_BLACK,
     .hollow = 0.11F,
     .dashes = 4,
     .fade = 0.3F,
     .spin = 0.08F},
    {.radius = 0.07F, .finish = FINISH_METAL, .ink = INK_TRIM},
    {0}};
static const ModelShape GAUGE[] = {
    {.radius = 0.28F, .finish = FINISH_METAL, .ink = INK_IRON, .bevel = 0.06F, .shadow = 0.2F},
    {.radius = 0.21F, .finish = FINISH_FLAT, .ink = INK_WHITE, .fade = 0.15F},
    {.radius = 0.19F,
     .finish = FINISH_FLAT,
     .ink = INK_BLACK,
     .hollow = 0.04F,
     .dashes = 12,
     .fade = 0.4F},
    {.radius = 0.018F, .finish = FINISH_FLAT, .ink = INK_BLACK, .x = 0.05F, .length = 0.1F},
    {0}};
static const ModelShape EMBER[] = {
    {.radius = 0.09F, .finish = FINISH_GLOW, .ink = INK_FLAME, .length = 0.04F}, {0}};

static const ModelShape SNOWFLAKE[] = {{.radius = 0.1F, .finish = FINISH_GLOW, .ink = INK_WHITE},
                                       {0}};

static const ModelShape CANDLES[] = {
    {.radius = 1.1F, .finish = FINISH_GLOW, .ink = INK_ACCENT, .fade = 0.62F},
    {.radius = 0.24F, .finish = FINISH_FACETS, .ink = INK_TRIM, .square = 0.9F, .bevel = 0.04F},
    {.radius = 0.18F, .finish = FINISH_FACETS, .ink = INK_ACCENT, .square = 1},
    {0}};
static const ModelShape STAR[] = {
    {.radius = 0.1F, .finish = FINISH_LIGHT, .ink = INK_ACCENT, .sprite = SPRITE_SPARKLE}, {0}};

static const Palette PLACES[] = {
    {.material = "slate",
     .floor = 0x34495F,
     .wall = 0xA9B5C8,
     .trim = 0xE6B862,
     .accent = 0x4FD8E0,
     .lamp = 0xFFD9A0,
     .deep = 0x040812,
     .dials = 0.42F,
     .gloom = 0.16F,
     .props = {ROSETTE},
     .mote = DUST,
     .drift = {0.15F, 0.08F}},
    {.material = "verdigris",
     .floor = 0x34493F,
     .wall = 0x62A590,
     .trim = 0xE09A62,
     .accent = 0xB4EE62,
     .lamp = 0xFFF0B0,
     .deep = 0x020C0C,
     .gloom = 0.14F,
     .props = {FERN, FERN, BLOSSOM},
     .mote = FIREFLY,
     .drift = {0.2F, -0.15F}},
    {.material = "works",
     .floor = 0x46362A,
     .wall = 0xC08A4C,
     .trim = 0xFFD894,
     .accent = 0x52B8FF,
     .lamp = 0xFFD090,
     .deep = 0x0F0604,
     .gloom = 0.2F,
     .props = {COGS, COGS, GAUGE},
     .mote = EMBER,
     .drift = {0.2F, -0.9F}},
    {.material = "frost",
     .floor = 0x434E7C,
     .wall = 0xCAD8F0,
     .trim = 0xF4F8FF,
     .accent = 0x7CE4F0,
     .lamp = 0xC8D8FF,
     .deep = 0x080A24,
     .gloom = 0.12F,
     .props = {MODEL_CRYSTALS, MODEL_CRYSTALS},
     .mote = SNOWFLAKE,
     .drift = {-0.5F, 0.9F}},
    {.material = "obsidian",
     .floor = 0x4A4258,
     .wall = 0x55506E,
     .trim = 0xFFC84F,
     .accent = 0xB89CFF,
     .lamp = 0xFFE0D0,
     .deep = 0x030206,
     .gloom = 0.24F,
     .props = {CANDLES},
     .mote = STAR,
     .drift = {0, -0.2F}},
};

const Palette *place_palette(int ring) {
    return &PLACES[floor_mod(ring - 1, COUNT_OF(PLACES))];
}
