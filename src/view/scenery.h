// What is only there to be looked at: a palette's props on the walls, and its motes in the air.
// Props never stand on the floor and motes are faint specks, so neither hides or apes a hazard.
#pragma once

#include "view/paint.h"

// Whether a wall at this tile bears a prop.
bool scenery_at(Tile tile);

void scenery_paint(DrawContext *scene, Tile tile);
void scenery_paint_motes(DrawContext *scene);
