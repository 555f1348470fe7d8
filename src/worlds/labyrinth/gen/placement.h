// Draws a room's moving obstacles from its template's spots: which, in what mode, and each one's
// size, place, speed and phase.
#pragma once

#include "worlds/labyrinth/gen/template.h"

// Also clears their lanes, and any gold that they would cover, from the room's tiles.
void place_obstacles(uint64_t seed, const Template *template, int orientation, Room *room);
