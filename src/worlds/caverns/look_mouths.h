// The arches by which a cavern is entered and left, seen from either side.
#pragma once

#include "map/graph.h"
#include "view/paint.h"

void cavern_paint_mouths(DrawContext *scene, const Graph *graph);

// From 0 to 1 and round again: the pace of the draught that blows in at a mouth.
float cavern_drift(const DrawContext *scene);
