// A lantern banks gold and heals. A death returns the ball to the last one that it rested at, and
// from there it can travel to any other that is lit.
#pragma once

#include "sim/stage.h"
#include "worlds/labyrinth/gen/maze.h"
#include "worlds/labyrinth/progress.h"

Place lanterns_home(Maze *maze, const Progress *progress);

// Restores every heart and shield.
void lanterns_heal(Stage *stage);

void lanterns_rest(Stage *stage, Maze *maze, Progress *progress, Tile lantern);

// Whether the ball is in the room of its lantern, where it may travel, shop and change charms.
bool lanterns_are_near(const Stage *stage, const Progress *progress);
// False if that cannot be done.
bool lanterns_travel(Stage *stage, Maze *maze, Progress *progress, RoomAt to);

// Lit or not, counting across and down.
RoomAt lanterns_nearest(Maze *maze, RoomAt room);
