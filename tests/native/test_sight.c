// Sight and paths on the graph, held against plain geometry and a plain grid.
#include "map/sight.h"

#include "caverns.h"
#include "check.h"
#include "map/grid.h"

static Sight sight;

static Place somewhere_open(Graph *graph, Random *random) {
    Place place;
    do place.tile = caverns_tile(graph, random_below(random, caverns_tile_count(graph)));
    while (tile_is_solid(map_kind(&graph->map, place.tile)));
    place.offset.x = random_float(random, 0, 1);
    place.offset.y = random_float(random, 0, 1);
    return place;
}

static Tile seen_tile(Tile eye, int i) {
    int x = eye.x + i % SIGHT_SIZE - SIGHT_REACH;
    int y = eye.y + i / SIGHT_SIZE - SIGHT_REACH;
    return (Tile){x, y, sight_at(&sight, x, y).node};
}

// The share of a grid of points in `tile` to which there is a sight line.
static float share_by_lines(TileMap *map, Place eye, Tile tile) {
    int clear = 0;
    for (int i = 0; i < 25; i++) {
        Vec2 offset = vec2(0.001F + 0.2495F * (float)(i % 5), 0.001F + 0.2495F * (float)(i / 5));
        clear += sight_line(map, eye, (Place){tile, offset});
    }
    return (float)clear / 25;
}

static void a_plain_room_shows_every_tile_of_its_wall(void) {
    Random random = random_stream(1, 0, 0, "test");
    for (int n = 0; n < check_cases(200, 10000); n++) {
        int width = random_between(&random, 1, 13);
        int height = random_between(&random, 1, 13);
        Grid room;
        grid_init(&room, width, height, TILE_FLOOR);
        Place eye = {{random_below(&random, width)}};
        eye.tile.y = random_below(&random, height);
        eye.offset.x = n % 4 ? random_float(&random, 0, 1) : 0;
        eye.offset.y = n % 3 ? random_float(&random, 0, 1) : 0.5F;
        sight_look(&sight, &room.map, eye, SIGHT_REACH);
        for (int y = -3; y < height + 3; y++)
            for (int x = -3; x < width + 3; x++)
                CHECK_NEAR(sight_at(&sight, x, y).share,
                           x >= -1 && x <= width && y >= -1 && y <= height, 0.01);
        grid_free(&room);
    }
}

// A tile is the eye's own if a walk reaches it that never turns back toward the eye.
// NOLINTNEXTLINE(misc-no-recursion): each call is a step nearer to the eye.
static bool is_seen_by_way_of_neighbours(TileMap *map, Tile eye, Tile tile, int walls_allowed) {
    if (tile_equal(tile, eye)) return true;
    for (Side side = 0; side < SIDE_COUNT; side++) {
        if (side_dx(side) * (eye.x - tile.x) + side_dy(side) * (eye.y - tile.y) <= 0) continue;
        Tile nearer = map_step(map, tile, side);
        if (sight_share(&sight, nearer) == 0) continue;
        if (!tile_is_solid(map_kind(map, nearer))) return true;
        if (walls_allowed && is_seen_by_way_of_neighbours(map, eye, nearer, 0)) return true;
    }
    return false;
}

static void sight_agrees_with_sight_lines_and_keeps_to_its_level(void) {
    int under_something = 0;
    for (int seed = 0; seed < check_cases(9, 10000); seed++) {
        CavernDef def = caverns_usual(seed);
        def.weave = 100;
        Cavern *cavern = caverns_make(def);
        Graph *graph = &cavern->graph;
        TileMap *map = &graph->map;
        Random random = random_stream(seed, 0, 0, "test");
        for (int n = 0; n < 8; n++) {
            Place eye = somewhere_open(graph, &random);
            sight_look(&sight, map, eye, SIGHT_REACH);
            for (int i = 0; i < SIGHT_SIZE * SIGHT_SIZE; i++) {
                Tile tile = seen_tile(eye.tile, i);
                float share = sight_share(&sight, tile);
                if (share == 0) continue;
                bool solid = tile_is_solid(map_kind(map, tile));
                CHECK_THAT(is_seen_by_way_of_neighbours(map, eye.tile, tile, solid), "seed %d",
                           seed);
                if (solid) continue;
                CHECK_THAT(share < 0.3F || share_by_lines(map, eye, tile) > 0, "seed %d", seed);
                Tile twin = {tile.x, tile.y, graph->nodes[tile.node].twin};
                if (!twin.node) continue;
                under_something++;
                CHECK(sight_share(&sight, twin) == 0);
                CHECK(!sight_line(map, eye, place_centre(twin)) ||
                      tile_is_solid(map_kind(map, twin)));
            }
            for (int i = 0; i < caverns_tile_count(graph); i++) {
                Tile tile = caverns_tile(graph, i);
                bool near = vec2_length(place_between(eye, place_centre(tile))) < SIGHT_REACH - 2;
                if (near && !tile_is_solid(map_kind(map, tile)) &&
                    sight_line(map, eye, place_centre(tile)))
                    CHECK_THAT(sight_share(&sight, tile) > 0, "seed %d", seed);
            }
        }
        cavern_destroy(cavern);
    }
    CHECK(under_something > 100);
}

static void a_flat_graph_is_the_same_as_a_plain_grid(void) {
    PathMap on_graph;
    PathMap on_grid;
    paths_init(&on_graph, 8000);
    paths_init(&on_grid, 8000);
    for (int seed = 0; seed < check_cases(9, 10000); seed++) {
        CavernDef def = caverns_usual(seed);
        def.weave = 0;
        def.braid = 60;
        Cavern *cavern = caverns_make(def);
        Graph *graph = &cavern->graph;
        Bounds bounds = graph_bounds(graph);
        Grid grid;
        grid_init(&grid, bounds.width, bounds.height, TILE_WALL);
        for (int i = 0; i < caverns_tile_count(graph); i++) {
            Tile tile = caverns_tile(graph, i);
            grid_set(&grid, tile.x - bounds.x, tile.y - bounds.y, map_kind(&graph->map, tile));
        }
        Tile source = cavern->goals[GOAL_KEY];
        paths_begin(&on_graph, &graph->map, source, NULL, NULL);
        paths_fill(&on_graph);
        paths_begin(&on_grid, &grid.map, (Tile){source.x - bounds.x, source.y - bounds.y}, NULL,
                    NULL);
        paths_fill(&on_grid);
        CHECK(on_graph.count == on_grid.count && on_grid.count > 500);
        for (const PathStep *step = on_graph.steps; step < on_graph.steps + on_graph.count;
             step++) {
            const PathStep *flat =
                paths_find(&on_grid, (Tile){step->tile.x - bounds.x, step->tile.y - bounds.y});
            CHECK(flat && flat->distance == step->distance && flat->toward == step->toward);
        }
        grid_free(&grid);
        cavern_destroy(cavern);
    }
    paths_free(&on_graph);
    paths_free(&on_grid);
}

int main(void) {
    a_plain_room_shows_every_tile_of_its_wall();
    sight_agrees_with_sight_lines_and_keeps_to_its_level();
    a_flat_graph_is_the_same_as_a_plain_grid();
}
