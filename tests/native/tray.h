// A bare stage on a map drawn as text, for tests of the ball and the tile graph.
#pragma once

#include "map/grid.h"
#include "sim/stage.h"

// Rows of the marks of map/tile_kinds.c, ending in NULL.
void tray_draw(Grid *grid, const char *const *rows);

// The map must outlive the stage. Gold that the ball reaches is counted in the tally.
Stage *tray_open(TileMap *map, Place ball);

// Holds one input, and returns how many events of `kind` came of it.
int tray_hold(Stage *stage, Input input, int ticks, EventKind kind);

// Takes every thing out of the pool.
void tray_clear(Stage *stage);

// In tiles from the map's origin.
Vec2 tray_ball(const Stage *stage);

// A stage with its own map.
typedef struct {
    Grid grid;
    Stage *stage;
} Tray;

#define ROWS(...) ((const char *const[]){__VA_ARGS__, NULL})

// Draws the rows and sets the ball on their S. Returns the stage.
Stage *tray_lay(Tray *tray, const char *const *rows);
void tray_free(Tray *tray);

// The first tile that has this item or floor.
Tile tray_find(const Tray *tray, TileKind kind);

// Adds a thing with its usual options at the middle of a tile. To change more, use thing_spawn.
Thing *tray_add(Stage *stage, const ThingKind *kind, int x, int y);

// In tiles from the map's origin.
Vec2 tray_where(const Thing *thing);
