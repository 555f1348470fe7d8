// The machine that is let into the floor of the first room. Each seal brings a part of it to life.
#pragma once

#include "view/paint.h"

void machine_paint(DrawContext *scene);
