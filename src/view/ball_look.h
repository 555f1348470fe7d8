// The ball as it is seen: how far it has rolled, how a blow has squashed it, its trail, and the
// gauges that it wears. It is painted after the effects, so that none ever hides it.
#pragma once

#include "view/look.h"
#include "view/paint.h"

enum { TRAIL_TICKS = 12 };

typedef struct {
    float axes[2][4];          // Two of its own axes, as seen from above.
    Vec2 trail[TRAIL_TICKS];   // Its last few moves, the newest first.
    Vec2 blow;                 // The direction of the last one.
    float squash;              // Tiles.
    float presence;            // From 0, sunk into a gate, to 1.
    float height, last_height; // At the last two ticks.
    float grip;                // From 0 to 1: how far the anchor's claws have closed.
    bool shattered, sinking;
    float aim; // The angle of the arrow.
} BallLook;

void ball_look_reset(BallLook *ball);
void ball_look_tick(BallLook *ball, const Stage *stage, const Look *look);
void ball_look_paint(const BallLook *ball, DrawContext *scene, const Place *ghost);
