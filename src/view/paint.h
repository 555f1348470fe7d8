// How everything but the terrain is drawn. A model is a list of parts, back to front; a part is a
// silhouette from the atlas or a rounded box, with a finish that says how it takes the light.
#pragma once

#include "sim/stage.h"
#include "view/draw_list.h"
#include "view/sprites.h"

// assets/shaders/common.glsl knows these by number.
typedef enum {
    FINISH_METAL,  // Polished, with a rounded edge. A bevel as wide as the radius makes a dome.
    FINISH_FACETS, // Polished, with a chiselled edge. A wide bevel makes a blade.
    FINISH_MATTE,  // Stone or shell, with a chiselled edge.
    FINISH_ENAMEL, // Glossy, and lit from within.
    FINISH_BALL,
    FINISH_FLAT,  // Plain colour.
    FINISH_SHADE, // Plain colour that fades out across the bevel.
    FINISH_LIGHT, // Added light.
    FINISH_GLOW,  // Added light that fades out across the bevel.
} Finish;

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
    INK_FLOOR, // These last follow the palette.
    INK_WALL,
    INK_TRIM,
    INK_ACCENT,
    INK_COUNT
} Ink;

// Lengths are in hundredths of a tile. A part with no radius ends a model.
typedef struct {
    uint8_t radius;
    uint8_t finish, ink;
    uint8_t sprite; // With none, the part is a disc, which `length` and `square` make a box.
    int8_t x, y;    // From the stamp, turning with it.
    int8_t length;  // Added to the radius along x.
    uint8_t square; // Percent: from round to sharp corners.
    uint8_t hollow; // If not 0, only a rim this wide is drawn.
    uint8_t bevel;  // The width of the edge. The default is the whole radius.
    uint8_t dashes; // If not 0, it is cut into this many teeth, like a gear.
    uint8_t shadow; // If not 0, it casts a shadow from this high. A wall is 100.
    uint8_t fade;   // Percent.
    int8_t turn;    // In 24ths of a circle, about its own middle.
    int8_t spin;    // Tenths of a radian a second.

} ModelShape;

// Where and how a model is drawn. In every member, zero changes nothing.
typedef struct {
    Vec2 at;      // From the middle of the screen, in tiles.
    float angle;  // Models face right.
    float grow;   // -1 is nothing, and 1 is twice the size.
    Vec2 extend;  // Tiles added to each part's half size, as to make a bar of any length.
    float narrow; // The share of its length that is lost, which makes a disc an ellipse.
    float fade;   // From 0 to 1, invisible.
    float flash;  // From 0 to 1, white.
    float gap;    // The share of a circle that is left out, as from a gauge.
    Ink ink;
    bool bright; // No darkness dims it.
} Stamp;

// The frame being drawn.
typedef struct DrawContext {
    const Stage *stage;
    float alpha;   // Between the last two ticks.
    float seconds; // A clock for idle motion. It wraps unseen at rates in hundredths of a radian.
    Vec2 ball;     // Where the ball is drawn.
    Vec2 anchor;   // Where it would be drawn at the last tick, from which the rest is measured.
    Bounds tiles;  // All that can show.
    bool on_floor; // While it is set, walls hide what is painted.
    uint32_t inks[INK_COUNT];
    DrawList *list;
} DrawContext;

Vec2 scene_place(const DrawContext *scene, Place place);
Vec2 scene_mover(const DrawContext *scene, const Mover *mover); // Interpolated.
Vec2 scene_position(const DrawContext *scene, Vec2 position); // Of a point in the stage's physics.
bool scene_shows(const DrawContext *scene, Vec2 at, float radius);

// From -1 to 1, at `rate` radians a second.
float scene_wave(const DrawContext *scene, float rate, float phase);

// Parts that are off the screen, or that the draw list has no room for, are left out.
void paint(DrawContext *scene, const ModelShape *model, const Stamp *stamp);

// The plain case.
void paint_at(DrawContext *scene, const ModelShape *model, Vec2 at, float angle);

// Stretches a model from one point to another, as for a rod or a streak.
void paint_between(DrawContext *scene, const ModelShape *model, Vec2 from, Vec2 to, Stamp stamp);
