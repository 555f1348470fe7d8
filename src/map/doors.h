// Cells joined by doors, such as the Labyrinth's rooms or a Vault's areas, seen as a tile map so
// that paths.h can route through them. A cell is the tile (x, y, 0), and a closed side leads to a
// wall.
#pragma once

#include "map/tile.h"

// The first member of whatever knows the doors.
typedef struct DoorMap DoorMap;

// A cell's open sides, as a mask of side_bit.
typedef int DoorsAt(DoorMap *doors, int32_t x, int32_t y);

struct DoorMap {
    TileMap map;
    DoorsAt *doors_at;
};

DoorMap door_map(DoorsAt *doors_at);
