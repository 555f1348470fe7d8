// A cavern's landmarks and holes, on its floor and on the map.
#pragma once

#include "view/paint.h"
#include "worlds/caverns/caverns.h"

void cavern_paint_features(DrawContext *scene);

// A landmark's emblem in its own colour, a tile in radius.
void cavern_paint_emblem(DrawContext *scene, const Hall *hall, Stamp stamp);
