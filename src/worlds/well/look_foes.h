// The Well's foes, as clockwork creatures. Only what can hurt has any red.
#pragma once

#include "view/paint.h"
#include "worlds/well/foes.h"

void well_paint_foe(DrawContext *scene, const Foe *foe, Vec2 at);
