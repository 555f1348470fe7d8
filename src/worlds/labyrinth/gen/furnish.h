// Turns a room's saved layout into its tiles: stamps the template, then adds spikes, bumpers, gold,
// and a lantern, a gate or moving obstacles. All of that comes from the seed and the room's place,
// less what the chunk records as taken, so it is the same on every visit.
#pragma once

#include "worlds/labyrinth/gen/maze.h"

void furnish_room(const Maze *maze, const Chunk *chunk, RoomAt at, Room *room);

// The saved template if it still has the saved doors; otherwise a stand-in, turned to fit.
const Template *furnish_template(const Maze *maze, RoomLayout layout, int *orientation);
