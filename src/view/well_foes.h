// The Well's foes, as clockwork creatures. Only what can hurt has any red.
#pragma once

#include "sim/well_foes.h"
#include "view/paint.h"

void well_paint_foe(Scene *scene, const Foe *foe, Vec2 at);
