#include "map/doors.h"

static TileLayers layers(TileMap *map, Tile cell) {
    (void)map;
    return layers_of(cell.node == 0 ? TILE_FLOOR : TILE_WALL);
}

static Tile step(TileMap *map, Tile cell, Side side) {
    DoorMap *doors = (DoorMap *)map;
    Tile next = tile_beside(cell, side);
    next.node = !(doors->doors_at(doors, cell.x, cell.y) & side_bit(side));
    return next;
}

DoorMap door_map(DoorsAt *doors_at) {
    return (DoorMap){{layers, step}, doors_at};
}
