// A million rooms out, the ball rolls exactly as it does at the origin.

#include "base/random.h"
#include "base/trig.h"
#include "check.h"
#include "tray.h"
#include "worlds/labyrinth/gen/maze.h"

enum { FAR_TILES = 1000000 * ROOM_TILES };

// The rooms from far away, laid at the origin.
typedef struct {
    TileMap map;
    TileMap *far;
} Brought;

static TileLayers brought_kind(TileMap *map, Tile tile) {
    return map_layers(((Brought *)map)->far, (Tile){tile.x + FAR_TILES, tile.y - FAR_TILES});
}

static TileLayers without_gold(TileMap *map, Tile tile) {
    TileKind kind = map_kind(((Brought *)map)->far, tile);
    return layers_of(kind == TILE_GOLD ? TILE_FLOOR : kind);
}

int main(void) {
    static Maze maze;
    LayoutStore *layouts = layouts_create();
    maze_init(&maze, 5, 1, templates_built_in(), layouts);
    Brought far_map = {{without_gold}, &maze.map};
    Brought near_map = {{brought_kind}, &far_map.map};
    Tile start = maze_room(&maze, room_of((Tile){FAR_TILES, -FAR_TILES}))->safe;
    Stage *far = tray_open(&far_map.map, place_centre(start));
    Stage *near =
        tray_open(&near_map.map, place_centre((Tile){start.x - FAR_TILES, start.y + FAR_TILES}));

    Random random = random_stream(3, 0, 0, "hand");
    int origin_shifts = 0;
    for (int move = 0; move < 600; move++) {
        Vec2 direction = trig_direction(random_float(&random, 0, TAU));
        Input input = input_from_tilt(vec2_scale(direction, move % 4 ? 1 : 0.05F), false);
        Tile origin = far->space.origin;
        far->tally.hearts = near->tally.hearts = STARTING_HEARTS;
        tray_hold(far, input, 45, EVENT_KNOCK);
        tray_hold(near, input, 45, EVENT_KNOCK);
        origin_shifts += !tile_equal(origin, far->space.origin);

        Place there = far->ball.mover.place;
        Place here = near->ball.mover.place;
        CHECK_EQUAL(there.tile.x - FAR_TILES, here.tile.x);
        CHECK_EQUAL(there.tile.y + FAR_TILES, here.tile.y);
        CHECK(there.offset.x == here.offset.x && there.offset.y == here.offset.y);
    }
    CHECK(origin_shifts > 0);
    stage_destroy(far);
    stage_destroy(near);
    layouts_destroy(layouts);
}
