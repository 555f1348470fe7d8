// What makes one world look like itself. The walls, the things on tiles, the ball and the effects
// are drawn by shared code; a Look adds colours, framing and whatever moves. See docs/art.md.
#pragma once

#include "sim/stage.h"

// Both are in view/paint.h.
typedef struct DrawContext DrawContext;
typedef struct ModelShape ModelShape;

// Colours are 0xRRGGBB. Keep red out of them: it is for what hurts.
typedef struct Palette {
    const char *material; // Of the paving and the walls: a file of assets/shaders/materials/.
    uint32_t floor, wall;
    uint32_t trim;   // The metal let into the walls and the floor.
    uint32_t accent; // INK_ACCENT: bumpers, and whatever else the world wants to stand out.
    uint32_t lamp;   // The pool of light round the ball.
    uint32_t deep;   // Shadows, and what a cell's `depth` fades toward.
    // Shares, from 0 to 1.
    float dials; // How clearly a dial is engraved in the middle of each room.
    float rough; // From straight walls to ragged ones.
    float gloom; // How dark it is away from the ball.
    // Scenery, all optional.
    const ModelShape *props[3]; // One of these stands on a wall here and there.
    const ModelShape *mote;     // These float in the air,
    Vec2 drift;                 // at this many tiles a second.
} Palette;

// What is shown at one pair of coordinates.
typedef struct {
    Tile tile;
    TileLayers layers;
    uint8_t light;    // From 0, black, to 255. It is blended smoothly from cell to cell.
    uint8_t depth;    // From 0 to 255: how far the colours sink toward the palette's `deep`.
    TileLayers shape; // The view fills this in.
} Cell;

// Only `palette` is required.
typedef struct Look {
    // The view fades to it, so it may change at any moment.
    const Palette *(*palette)(const Stage *stage);

    Vec2 span; // The least that must be in view, in tiles. The default is about a room each way.
    // Where the camera should head, measured from the ball. `lead` is the default.
    Vec2 (*focus)(const Stage *stage, Vec2 lead);
    bool side_on; // The ball rolls like a wheel, and the tops of ledges show.

    // Fills in `count` cells, rightward from `first`. It is asked for each row in view after any
    // event or move of the camera, and in every frame for which `shimmers` is true. The default is
    // terrain_flat_cells.
    void (*cells)(const Stage *stage, Tile first, int count, Cell *row);
    bool (*shimmers)(const Stage *stage);

    void (*paint_floor)(DrawContext *scene);    // Markings, which walls hide.
    void (*paint_movers)(DrawContext *scene);   // Over the things on tiles, and under the ball.
    void (*paint_overhead)(DrawContext *scene); // Over the ball: nothing wide enough to hide it.
} Look;
