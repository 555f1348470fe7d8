// Floors that change in play: at once, and by themselves after a time, as the tile table says.
#pragma once

#include "map/tile.h"

typedef struct Stage Stage;

enum { FLOOR_TIMERS = 256 };

typedef struct {
    int count;
    struct FloorTimer {
        Tile tile;
        uint8_t floor; // It lapses if the tile no longer has this one.
        int16_t ticks;
    } timers[FLOOR_TIMERS];
} FloorChanges;

// Changes a tile's floor and keeps its item. While FLOOR_TIMERS floors are changing by themselves,
// no other begins to, and this does nothing for one that would.
void stage_set_floor(Stage *stage, Tile tile, TileKind floor);

// Call after changing a tile in some other way, so that whatever is near it knows.
void stage_tile_changed(Stage *stage, Tile tile);

void floor_changes_tick(Stage *stage);
