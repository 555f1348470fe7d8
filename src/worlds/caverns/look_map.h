// The map in a corner of the screen: the halls that the lamp has shown, round the ball, and where
// the goal lies. It says where that is, and never how to get there.
#pragma once

#include "view/paint.h"

void cavern_paint_map(DrawContext *scene);
