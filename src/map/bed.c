#include "map/bed.h"

static bool spreads(TileKind floor) {
    const Surface *surface = &TILE_KINDS[floor].surface;
    return surface->drag > 0 || surface->slip > 0 || surface->sag != 0 || floor == TILE_SLOPE;
}

static bool is_alike(TileLayers one, TileLayers other) {
    return one.floor == other.floor && one.direction == other.direction;
}

TileLayers bed_at(TileMap *map, Tile tile) {
    TileLayers own = map_layers(map, tile);
    if (!tile_is_inset(own.floor)) return own;
    TileLayers beside[SIDE_COUNT];
    for (Side side = 0; side < SIDE_COUNT; side++) {
        beside[side] = map_layers(map, map_step(map, tile, side));
        for (Side other = 0; other < side; other++)
            if (spreads(beside[side].floor) && is_alike(beside[side], beside[other]))
                return beside[side];
    }
    return own;
}

int bed_run(TileMap *map, Tile tile, Side side, int most) {
    TileLayers own = bed_at(map, tile);
    int length = 0;
    while (length < most && is_alike(bed_at(map, tile = map_step(map, tile, side)), own)) length++;
    return length;
}
