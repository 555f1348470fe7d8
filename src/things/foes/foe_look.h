// The parts that the clockwork foes share. All are brass and steel with one colour of enamel, and
// only what can hurt has any red.
#pragma once

#include "base/trig.h"
#include "things/foes/foes.h"
#include "view/thing_look.h"

// It keeps neighbours out of step.
static inline float foe_phase(const Thing *foe) {
    return (float)(foe->def.at.tile.y & 15);
}

// They stand upright, and show in the dark. `ink` is the colour of their enamel.
Stamp foe_upright(DrawContext *scene, Stamp stamp, Ink ink);

// Paints a part that is fixed `by` from the foe's middle.
void foe_paint_part(DrawContext *scene, const ModelShape *model, Stamp stamp, Vec2 by, float angle);

// An eye in a bezel, which follows the ball.
void foe_paint_lens(DrawContext *scene, Stamp stamp, Vec2 by, Ink iris);

// The key that winds it, sticking out along `angle` and turning at `rate` radians a second.
void foe_paint_key(DrawContext *scene, Stamp stamp, Vec2 by, float angle, float rate);

// Open wheelwork, which turns.
void foe_paint_works(DrawContext *scene, Stamp stamp, Vec2 by);
