// What stands on tiles, in every world: spikes, bumpers, gold, lanterns, gates and the rest.
#pragma once

#include "view/paint.h"

// For effects and worlds to draw elsewhere.
extern const ModelShape MODEL_BUMPER[], MODEL_COIN[], MODEL_BURR[], MODEL_KEY[];

void things_paint(DrawContext *scene, Tile tile, TileKind kind);
