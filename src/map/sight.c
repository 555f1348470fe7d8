#include "map/sight.h"

#include <string.h>

bool sight_line(TileMap *map, Place from, Place to) {
    Vec2 along = place_between(from, to);
    Side sideways = to.tile.x < from.tile.x ? SIDE_WEST : SIDE_EAST;
    Side upright = to.tile.y < from.tile.y ? SIDE_NORTH : SIDE_SOUTH;
    // How far the line must go along each axis to leave its tile.
    float across = sideways == SIDE_EAST ? 1 - from.offset.x : from.offset.x;
    float down = upright == SIDE_SOUTH ? 1 - from.offset.y : from.offset.y;

    Tile tile = from.tile;
    while (tile.x != to.tile.x || tile.y != to.tile.y) {
        if (tile_is_solid(map_kind(map, tile))) return false;
        bool go_across = tile.y == to.tile.y ||
                         (tile.x != to.tile.x && across * fabsf(along.y) < down * fabsf(along.x));
        tile = map_step(map, tile, go_across ? sideways : upright);
        *(go_across ? &across : &down) += 1;
    }
    return tile.node == to.tile.node;
}

// The rays that enter a tile, as slants. It is empty unless low < high.
typedef struct {
    float low, high;
    Tile tile;
} Beam;

// A quarter of the view. Within it, tile (i, j) is i steps sideways and j upright from the eye's.
typedef struct {
    Sight *sight;
    TileMap *map;
    Side sideways, upright;
    Vec2 eye; // In its tile, mirrored so that both steps count as forward.
} Quarter;

// Stands in for the angle to the corner of a tile: 0 along the first axis, 1 along the second.
static float slant(const Quarter *quarter, int i, int j) {
    float x = float_max((float)i - quarter->eye.x, 1e-6F);
    float y = float_max((float)j - quarter->eye.y, 1e-6F);
    return y / (x + y);
}

static void show(Sight *sight, Tile tile, float share) {
    VisibleTile *cell =
        &sight->cells[tile.y - sight->eye.y + SIGHT_REACH][tile.x - sight->eye.x + SIGHT_REACH];
    if (share > cell->share) *cell = (VisibleTile){tile.node, share};
}

// Hands `rays` on to the beam of the tile that they enter, or shows that tile if it is a wall.
static bool pass_on(const Quarter *quarter, Beam rays, float share, Beam *beam) {
    if (tile_is_solid(map_kind(quarter->map, rays.tile))) {
        show(quarter->sight, rays.tile, share);
        return false;
    }
    if (rays.low >= rays.high) return true;
    if (beam->low < beam->high && beam->tile.node == rays.tile.node) {
        beam->low = float_min(beam->low, rays.low);
        beam->high = float_max(beam->high, rays.high);
    } else if (rays.high - rays.low > beam->high - beam->low) {
        *beam = rays;
    }
    return true;
}

// Each tile splits its beam at its far corner, between the next tile in its row and the next row.
static void look_over(const Quarter *quarter, int reach) {
    TileMap *map = quarter->map;
    Beam beams[SIGHT_REACH + 1] = {{0, 1, quarter->sight->eye}};
    for (int j = 0; j < reach; j++) {
        for (int i = 0; i < reach; i++) {
            Beam beam = beams[i];
            if (beam.low >= beam.high) continue;
            beams[i] = (Beam){0};
            float whole = slant(quarter, i, j + 1) - slant(quarter, i + 1, j);
            float share = i == 0 || j == 0 ? 1 : float_min((beam.high - beam.low) / whole, 1);
            show(quarter->sight, beam.tile, share);

            float split = slant(quarter, i + 1, j + 1);
            Beam along = {beam.low, float_min(beam.high, split),
                          map_step(map, beam.tile, quarter->sideways)};
            Beam onward = {float_max(beam.low, split), beam.high,
                           map_step(map, beam.tile, quarter->upright)};
            bool open = pass_on(quarter, along, share, &beams[i + 1]);
            if (pass_on(quarter, onward, share, &beams[i]) || open) continue;

            // No ray reaches the wall in the corner of a room, but the walls' own links do.
            Tile corner = map_step(map, along.tile, quarter->upright);
            if (tile_is_solid(map_kind(map, corner))) show(quarter->sight, corner, share);
        }
        beams[reach] = (Beam){0};
    }
}

void sight_look(Sight *sight, TileMap *map, Place eye, int reach) {
    memset(sight, 0, sizeof *sight);
    sight->eye = eye.tile;
    for (int i = 0; i < 4; i++) {
        bool west = i & 1;
        bool north = i & 2;
        Quarter quarter = {
            sight, map, west ? SIDE_WEST : SIDE_EAST, north ? SIDE_NORTH : SIDE_SOUTH,
            vec2(west ? 1 - eye.offset.x : eye.offset.x, north ? 1 - eye.offset.y : eye.offset.y)};
        // An eye on the very edge of its tile would see that edge end on.
        quarter.eye = vec2(float_min(quarter.eye.x, 0.999F), float_min(quarter.eye.y, 0.999F));
        look_over(&quarter, reach);
    }
}
