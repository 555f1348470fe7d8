// Draws moving obstacles piece by piece, so that a new kind needs nothing here. An automated one is
// brass clockwork, with gears that turn and a lit jewel; a free one is plain steel on a pin.
#pragma once

#include "view/paint.h"
#include "worlds/labyrinth/obstacles.h"

// Paints either the rails, which lie on the floor, or all the rest, which stands over the ball.
void obstacle_look_paint(DrawContext *scene, const Obstacles *obstacles, Maze *maze, bool rails);
