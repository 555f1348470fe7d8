#include "map/doors.h"

static TileKind kind(TileMap *map, Tile cell) {
    (void)map;
    return cell.node == 0 ? TILE_FLOOR : TILE_WALL;
}

static Tile step(TileMap *map, Tile cell, Side side) {
    DoorMap *doors = (DoorMap *)map;
    Tile next = tile_beside(cell, side);
    next.node = !(doors->doors_at(doors, cell.x, cell.y) & side_bit(side));
    return next;
}

DoorMap door_map(DoorsAt *doors_at) {
    return (DoorMap){{kind, step}, doors_at};
}
