// A bare stage on a map drawn as text, for tests of the ball and the tile graph.
#pragma once

#include "map/grid.h"
#include "sim/stage.h"

// Rows of `#` wall, `^` spike, `o` bumper, `$` gold and anything else floor, ending in NULL.
void arena_draw(Grid *grid, const char *const *rows);

// The map must outlive the stage. Gold that the ball reaches is counted in the tally.
Stage *arena_open(TileMap *map, Place ball);

// Holds one input, and returns how many events of `kind` came of it.
int arena_hold(Stage *stage, Input input, int ticks, EventKind kind);

// In tiles from the map's origin.
Vec2 arena_ball(const Stage *stage);
