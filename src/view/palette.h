// The colours on screen, which ease toward the palette of wherever the ball is.
#pragma once

#include "view/look.h"
#include "view/paint.h"

// Moves `tints` by `share` of the way to `palette`.
void palette_blend(Tint tints[TINT_COUNT], const Palette *palette, float share);

void palette_inks(const Tint tints[TINT_COUNT], uint32_t inks[INK_COUNT]);
