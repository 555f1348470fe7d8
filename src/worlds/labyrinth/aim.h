// Where the arrow points: at the door that leads on toward a goal, and in the goal's room at the
// goal. An Aim starts zeroed, and owns its itinerary.
#pragma once

#include "sim/stage.h"
#include "worlds/labyrinth/itinerary.h"

typedef struct {
    Itinerary itinerary;
    Tile goal;
} Aim;

// Call when the goal changes, and when the ball enters another room.
void aim_at(Aim *aim, Stage *stage, Maze *maze, Tile goal);

void aim_free(Aim *aim);
