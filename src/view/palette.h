// The colours and the material on screen, which ease toward the palette of wherever the ball is.
#pragma once

#include "view/look.h"
#include "view/paint.h"

// Moves the list's colours by `share` of the way to `palette`. One material gives way to another
// through bare stone. Returns the palette whose material shows now, which was `shown`.
const Palette *palette_blend(DrawList *list, const Palette *shown, const Palette *palette,
                             float share);

void palette_inks(const Uniforms *uniforms, uint32_t inks[INK_COUNT]);
