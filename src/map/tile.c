#include "map/tile.h"

Tile tile_toward(Tile tile, Side side, int ahead, int right) {
    int dx = side_dx(side);
    int dy = side_dy(side);
    return (Tile){tile.x + dx * ahead - dy * right, tile.y + dy * ahead + dx * right, tile.node};
}

int tiles_apart(Tile a, Tile b) {
    return int_max(int_abs(a.x - b.x), int_abs(a.y - b.y));
}
