#include "map/post.h"

#include "map/place.h"

#define BUMPER_RADIUS 0.46F
#define SPIKE_SETBACK 0.18F

Post post_shape(TileMap *map, Tile tile, TileKind kind) {
    Post post = {{0.5F, 0.5F}, BUMPER_RADIUS};
    if (kind != TILE_SPIKE) return post;

    for (Side side = 0; side < SIDE_COUNT; side++) {
        if (tile_is_solid(map_kind(map, map_step(map, tile, side))))
            post.facing = vec2_sub(post.facing, side_vector(side));
    }
    post.centre = vec2_move(post.centre, post.facing, -SPIKE_SETBACK);
    post.radius = SPIKE_RADIUS;
    post.facing = vec2_unit(post.facing);
    return post;
}
