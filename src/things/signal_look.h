// What shows that a sender and its listeners belong together: each signal has an emblem, which
// differs from the next in both shape and colour, and a trail of studs joins them.
#pragma once

#include "view/thing_look.h"

Ink signal_ink(const Thing *thing);

// Paints the emblem of the thing's signal, upright and a quarter of a tile in radius before the
// stamp grows it.
void paint_emblem(DrawContext *scene, const Thing *thing, Stamp stamp, bool lit);

// A small emblem on top of a listener that is `height` tall.
void paint_badge(DrawContext *scene, const Thing *thing, Stamp stamp, float height);

// If a timed plate is sending the thing's signal, a dial of the time that is left.
void paint_time_left(DrawContext *scene, const Thing *thing, Stamp stamp);

// For PASS_FLOOR: the trail from a sender to its nearest listener. A look that paints one needs
// this `reach`.
#define TRAIL_REACH 40.0F
void paint_trail(DrawContext *scene, const Thing *sender);
