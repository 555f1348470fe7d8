// Walks the tiles in view once a frame: keeps the draw list's terrain window up to date, noting
// which rows changed, and paints whatever stands on each tile.
#pragma once

#include "view/look.h"

void terrain_paint(Scene *scene, const Look *look);
