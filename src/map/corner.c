#include "map/corner.h"

#include "base/trig.h"

int corner_face(TileLayers corner, Vec2 points[CORNER_MAX_POINTS]) {
    int bulge = TILE_KINDS[corner.floor].bulge;
    int last = bulge ? CORNER_MAX_POINTS - 1 : 1;
    Vec2 turn = side_vector(side_turn(corner.direction, 1));
    for (int i = 0; i <= last; i++) {
        // From the middle of a tile whose wall is in the north-east. The ends must be exact, since
        // they are matched with those of the walls.
        Vec2 arc = i == 0      ? vec2(1, 0)
                   : i == last ? vec2(0, 1)
                               : trig_direction(PI / 2 * (float)i / (float)last);
        Vec2 point =
            bulge < 0 ? vec2(arc.x - 0.5F, 0.5F - arc.y) : vec2(0.5F - arc.y, arc.x - 0.5F);
        points[i] = vec2_add(vec2_rotate(point, turn), vec2(0.5F, 0.5F));
    }
    return last + 1;
}

bool corner_covers(TileLayers layers, Vec2 offset) {
    if (!tile_is_corner(layers.floor)) return false;
    Vec2 wall =
        vec2_add(side_vector(layers.direction), side_vector(side_turn(layers.direction, 1)));
    Vec2 point = vec2_sub(offset, vec2(0.5F, 0.5F));
    int bulge = TILE_KINDS[layers.floor].bulge;
    if (bulge == 0) return vec2_dot(point, wall) > 0;
    float from_centre = vec2_length(vec2_move(point, wall, -0.5F * (float)bulge));
    return bulge > 0 ? from_centre < 1 : from_centre > 1;
}

// A whole wall counts for more than another corner, whose own direction may not be known yet.
static int backing(TileMap *map, Tile tile) {
    TileKind floor = map_layers(map, tile).floor;
    return tile_is_solid(floor) ? 3 : tile_is_corner(floor);
}

Side corner_direction(TileMap *map, Tile tile) {
    Side best = SIDE_COUNT;
    int best_score = 0;
    for (Side side = 0; side < SIDE_COUNT; side++) {
        Tile first = map_step(map, tile, side);
        Side next = side_turn(side, 1);
        int sides = backing(map, first) * backing(map, map_step(map, tile, next));
        int score = sides ? 4 * sides + backing(map, map_step(map, first, next)) : 0;
        if (score <= best_score) continue;
        best = side;
        best_score = score;
    }
    return best;
}
