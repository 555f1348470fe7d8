#include "map/place.h"

Place place_move(TileMap *map, Place from, Vec2 by) {
    Vec2 target = vec2_add(from.offset, by);
    Vec2 whole = vec2(floorf(target.x), floorf(target.y));
    int across = int_abs((int)whole.x);
    int down = int_abs((int)whole.y);
    Side sideways = whole.x < 0 ? SIDE_WEST : SIDE_EAST;
    Side upright = whole.y < 0 ? SIDE_NORTH : SIDE_SOUTH;

    Tile tile = from.tile;
    while (across + down > 0) {
        bool go_across = across > down;
        if (across > 0 && down > 0) {
            Tile next = map_step(map, tile, go_across ? sideways : upright);
            if (tile_is_solid(map_kind(map, next))) go_across = !go_across;
        }
        tile = map_step(map, tile, go_across ? sideways : upright);
        *(go_across ? &across : &down) -= 1;
    }
    return (Place){tile, vec2_sub(target, whole)};
}
