// How everything but the terrain is drawn. A model is a list of shapes, back to front, that ends
// with {0}. A shape is a disc, a rounded box or a silhouette from the atlas, and its finish says
// how it takes the light. A stamp says where and how a model is drawn this frame:
//
//     static const ModelShape PEG[] = {
//         {.radius = 0.3F, .ink = INK_BRASS, .bevel = 0.06F, .height = 0.6F, .shadow = 0.6F},
//         {.radius = 0.15F, .finish = FINISH_ENAMEL, .z = 0.6F}, // On top, in the stamp's ink.
//         {0},
//     };
//     paint(scene, PEG, &(Stamp){.at = scene_place(scene, place), .ink = INK_JADE});
//
// Lengths are in tiles, with y down. A share runs from 0 to 1. In every member of a shape or a
// stamp, zero is the default. docs/art.md has recipes, and the rules of the style.
#pragma once

#include "sim/stage.h"
#include "view/draw_list.h"
#include "view/sprites.h"

typedef enum {
    INK_STAMP, // Whichever the Stamp names.
    INK_BRASS,
    INK_BALL,
    INK_GOLD,
    INK_STEEL,
    INK_IRON,
    INK_BLACK,
    INK_WHITE,
    INK_HARM, // For what hurts, and nothing else.
    INK_FLAME,
    INK_SKY,
    INK_JADE,
    INK_VIOLET,
    INK_WOOD,
    INK_LEAF,
    INK_FLOOR, // These last follow the palette.
    INK_WALL,
    INK_TRIM,
    INK_ACCENT,
    INK_COUNT
} Ink;

// The red, green or blue of a colour, out of 255.
static inline float ink_channel(uint32_t colour, int channel) {
    return (float)(uint8_t)(colour >> (16 - 8 * channel));
}

typedef struct ModelShape {
    float radius;  // Half its width along y. Only this is required.
    Finish finish; // See view/shared.h.
    Ink ink;
    Sprite sprite; // With none it is a disc, which `length` and `square` make a box.
    float x, y;    // From the stamp, turning with it.
    float length;  // Added to the radius along x. It may be negative.
    float square;  // A share: from round corners to sharp ones.
    float hollow;  // Only a rim this wide is drawn.
    float bevel;   // The width of its edge. The default is the whole radius.
    int dashes;    // It is cut into this many teeth, like a gear: up to 255.
    // These three are shares of a wall's height.
    float z;      // Its underside is this far above the floor.
    float height; // It has sides this tall: a disc becomes a cylinder, and a box a block.
    float shadow; // It casts a shadow from this high.
    float fade;   // A share: 1 is invisible.
    float turn;   // Turns clockwise about its own middle.
    float spin;   // The same, each second.
} ModelShape;

// Where and how a model is drawn.
typedef struct {
    Vec2 at;      // From the middle of the screen, in tiles.
    float angle;  // Radians clockwise, as in the physics. Models face right.
    float grow;   // -1 is nothing, and 1 is twice the size.
    Vec2 extend;  // Tiles added to each shape's half size, as to make a bar of any length.
    float narrow; // The share of its length that is lost, which makes a disc an ellipse.
    float fade;   // From 0 to 1, invisible.
    float flash;  // From 0 to 1, white.
    float gap;    // The share of a circle that is left out, as from a gauge.
    float lift;   // A Mover's height: above 0 it leaps, and from 0 to -1 it falls out of sight.
    Ink ink;
    bool bright; // No darkness dims it.
} Stamp;

// The frame being drawn.
typedef struct DrawContext {
    const Stage *stage;
    float alpha;    // Between the last two ticks.
    double seconds; // A clock for idle motion: see scene_wave and scene_cycle.
    Vec2 ball;      // Where the ball is drawn.
    Vec2 anchor;    // Where it would be drawn at the last tick, from which the rest is measured.
    Bounds tiles;   // All that can show.
    bool on_floor;  // While it is set, walls hide what is painted.
    bool vital;     // While it is set, shapes may use the draw list's reserve.
    const struct Palette *palette;
    uint32_t inks[INK_COUNT];
    DrawList *list;
} DrawContext;

Vec2 scene_place(const DrawContext *scene, Place place);
Vec2 scene_mover(const DrawContext *scene, const Mover *mover); // Interpolated.
Vec2 scene_position(const DrawContext *scene, Vec2 position); // Of a point in the stage's physics.
bool scene_shows(const DrawContext *scene, Vec2 at, float radius);

// From the foot of a wall at `at` to its top. It shifts with the tilt.
Vec2 scene_rise(const DrawContext *scene, Vec2 at);

// From -1 to 1, at `rate` radians a second.
float scene_wave(const DrawContext *scene, float rate, float phase);

// From 0 up to 1, and round again `rate` times a second.
float scene_cycle(const DrawContext *scene, float rate);

// Shapes that are off the screen cost little, and are left out. One thing may paint up to
// DRAW_QUADS_PER_THING shapes and one tile DRAW_QUADS_PER_TILE, where a shadow or a height counts
// as one.
void paint(DrawContext *scene, const ModelShape *model, const Stamp *stamp);

// The plain case.
void paint_at(DrawContext *scene, const ModelShape *model, Vec2 at, float angle);

// Stretches a model from one point to another, as for a rod or a streak.
void paint_between(DrawContext *scene, const ModelShape *model, Vec2 from, Vec2 to, Stamp stamp);

// Light that falls on the floor and walls within `radius`, and shows them in the dark. `strength`
// is a share.
void paint_glow(DrawContext *scene, Vec2 at, float radius, Ink ink, float strength);

// A ray with a white-hot core, which shows in the dark. `strength` is a share.
void paint_beam(DrawContext *scene, Vec2 from, Vec2 to, Ink ink, float strength);
