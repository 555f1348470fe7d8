// Where a cavern can open into the Labyrinth: in a plain stretch of wall, with clear floor before
// it that the room's doors lead to and no obstacle reaches. Any template will do.
#pragma once

#include "map/graph.h"
#include "worlds/labyrinth/gen/maze.h"

bool cavern_mouth_fits(Maze *maze, Mouth mouth);

// Finds the one that is the shortest roll from `near`. False if the rooms round it have none.
bool cavern_mouth_find(Maze *maze, Tile near, Mouth *mouth);
