// How the things in a stage's pool are drawn. For each `const ThingKind NAME` there is a
// `const ThingLook NAME_LOOK`, in a file beside it, which the build finds.
#pragma once

#include "view/look.h"
#include "view/paint.h"

// `stamp` is at the thing and turned to its facing. It already shows darkness, a leap, a fall, a
// blow and a death.
typedef void ThingPainter(DrawContext *scene, const Thing *thing, Stamp stamp);

typedef enum {
    PASS_FLOOR,    // Under walls and whatever rolls.
    PASS_STANDING, // Under the ball.
    PASS_OVERHEAD, // Over the ball: nothing wide enough to hide it.
    PASS_COUNT
} Pass;

typedef struct {
    ThingPainter *passes[PASS_COUNT]; // Each is optional.
    float reach; // Tiles that it may paint from its place or its other end, if more than two.
} ThingLook;

// In the order of THING_KINDS.
extern const ThingLook *const THING_LOOKS[];

// Paints one pass of every thing in view.
void thing_looks_paint(DrawContext *scene, const Look *look, Pass pass);
