// What the autopilot makes of a tile when it chooses its route.
#pragma once

#include "pilot/field.h"

enum { STEP_COST = 10 }; // Costs are in tenths of a tile.

// The PathCost of a Field.
int tolls_cost(void *context, TileMap *map, Tile tile);

// The PathGate of a Field, which is filled from the goal: so the traveller goes from `next`.
bool tolls_allow(void *field, Tile tile, Tile next, Side side);

// Whether what enters `tile` comes out somewhere else, and if so where.
bool tolls_far_end(const Field *field, Tile tile, Tile *far);

// How many tiles of a leap lie behind `tile`, if it is a gap that a ramp can throw the ball over
// along `heading`. Otherwise 0.
int tolls_leap(TileMap *map, Tile tile, Side heading);

// Whether a slip there would end in a fall or a blow.
bool tolls_is_exposed(TileMap *map, Tile tile);

// The way that a ramp throws the ball over `tile`, or SIDE_COUNT.
Side tolls_leap_heading(TileMap *map, Tile tile);
