// Turns a stage into a picture: the camera, the effects, and a draw list with no GL in it.
//
// A View only reads the stage, and nothing in the simulation reads a View. `stage` is always the
// active one, and `look` its world's.
#pragma once

#include "sim/stage.h"
#include "view/draw_list.h"

typedef struct View View;
typedef struct Look Look;

// Any part of the map, seen flat and evenly lit, so that two such pictures join. It may be
// PLAN_MOST_LENGTH tiles one way, and PLAN_MOST_BREADTH the other.
typedef struct {
    Vec2 middle; // In tiles from the map's origin.
    float tile_pixels;
} PlanView;

enum { PLAN_MOST_LENGTH = 40, PLAN_MOST_BREADTH = 19 };

typedef struct {
    float alpha;       // From 0 at the tick before the last to 1 at the last.
    float seconds;     // Since the frame before.
    int width, height; // Of the drawing buffer, in pixels. Make it smaller when frames are slow.
    Vec2 tilt;         // As it is now, which may be newer than the last tick's.
    bool reduced_motion;
    bool plain;         // The lower quality, for when a smaller buffer is not enough.
    float density;      // Pixels of the buffer to one of CSS, to size the bubble level. 0 hides it.
    const Place *ghost; // Where another run's ball is at this moment, or NULL.
    const PlanView *plan; // In place of the camera that follows the ball, or NULL.
} Frame;

View *view_create(void);
void view_destroy(View *view);

// Call when a new run begins: forgets the effects, and cuts to the ball.
void view_reset(View *view);

// Call after each tick. Moves the camera, and turns the stage's events into effects.
void view_tick(View *view, const Stage *stage, const Look *look);

// The list is the view's own, and good until the next call. Give every list to the renderer: each
// names only the terrain that has changed since the one before.
const DrawList *view_frame(View *view, const Stage *stage, const Look *look, const Frame *frame);
