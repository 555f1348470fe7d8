// What the generator of the Caverns promises, for each parameter and each style.
#include <string.h>

#include "caverns.h"
#include "check.h"

typedef struct {
    int links, dead_ends, junctions, shared;
} Census;

// Any size and any mix of the parameters.
static CavernDef varied(int seed) {
    Random random = random_stream(seed, 0, 0, "test");
    CavernDef def = caverns_usual(seed);
    def.nodes = random_between(&random, CAVERN_FEWEST_NODES, seed % 2 ? 20 : 80);
    def.branching = 25 * random_below(&random, 5);
    def.braid = 25 * random_below(&random, 5);
    def.weave = 25 * random_below(&random, 5);
    def.entrance.out = (Side)random_below(&random, SIDE_COUNT);
    return def;
}

// Also checks what holds for every maze: the count, and that each link has its way back.
static Census take_census(CavernDef def) {
    def.style = STYLE_MAZE;
    Cavern *cavern = caverns_make(def);
    Graph *graph = &cavern->graph;
    PathMap paths;
    paths_init(&paths, 2 * graph->count);
    paths_begin(&paths, &graph->plan, graph_plan_tile(graph, NODE_ORIGIN), NULL, NULL);
    paths_fill(&paths);
    CHECK_EQUAL(paths.count, def.nodes + MOUTH_COUNT);
    paths_free(&paths);

    Census census = {0};
    for (int node = 1; node <= graph->count; node++) {
        const GraphNode *here = &graph->nodes[node];
        for (Side side = 0; side < SIDE_COUNT; side++) {
            if (!here->links[side]) continue;
            const GraphNode *next = &graph->nodes[here->links[side]];
            CHECK_EQUAL(next->links[side_opposite(side)], node);
            CHECK(next->x == here->x + side_dx(side) && next->y == here->y + side_dy(side));
            census.links += here->links[side] > node;
        }
        for (int other = 1; other < node; other++) {
            if (graph->nodes[other].x != here->x || graph->nodes[other].y != here->y) continue;
            CHECK(here->twin == other && here->lower != graph->nodes[other].lower);
            census.shared++;
        }
        bool porch = node == NODE_PORCH || node > cavern_last_node(cavern);
        census.dead_ends += !porch && graph_degree(graph, node) == 1;
        census.junctions += graph_degree(graph, node) > 2;
    }
    cavern_destroy(cavern);
    return census;
}

static void the_ends_of_each_range_are_exact(void) {
    for (int seed = 0; seed < check_cases(150, 10000); seed++) {
        CavernDef tree = varied(seed);
        CavernDef braided = tree;
        CavernDef flat = tree;
        tree.braid = 0;
        braided.braid = 100;
        flat.weave = 0;
        CHECK_EQUAL(take_census(tree).links, tree.nodes + MOUTH_COUNT - 1);
        CHECK_THAT(take_census(braided).dead_ends == 0, "seed %d", seed);
        CHECK_THAT(take_census(flat).shared == 0, "seed %d", seed);
    }
}

static void each_parameter_does_more_as_it_rises(void) {
    Census totals[3][3] = {0};
    int cases = check_cases(40, 10000);
    for (int seed = 0; seed < cases; seed++) {
        for (int i = 0; i < 9; i++) {
            CavernDef def = caverns_usual(seed);
            def.braid = 0;
            *(int *[]){&def.branching, &def.braid, &def.weave}[i / 3] = 50 * (i % 3);
            Census census = take_census(def);
            Census *total = &totals[i / 3][i % 3];
            total->links += census.links;
            total->dead_ends += census.dead_ends;
            total->junctions += census.junctions;
            total->shared += census.shared;
        }
    }
    double runs[3];
    for (int i = 0; i < 3; i++) {
        // A run goes from a junction or an end to the next, and a tree has one fewer than those.
        const Census *tree = &totals[0][i];
        runs[i] =
            (double)tree->links / (tree->junctions + tree->dead_ends + (MOUTH_COUNT - 1) * cases);
        printf("at %.1f: runs of %.2f links, %.1f dead ends, %.1f shared places\n", i / 2.0,
               runs[i], (double)totals[1][i].dead_ends / cases,
               (double)totals[2][i].shared / cases);
        if (i == 0) continue;
        CHECK(runs[i] < runs[i - 1]);
        CHECK(totals[1][i].dead_ends < totals[1][i - 1].dead_ends);
        CHECK(totals[2][i].shared > totals[2][i - 1].shared);
    }
}

// Floor never touches bare rock, and any two ways round a floor tile's corner agree.
static void check_links(Graph *graph, Tile tile) {
    TileMap *map = &graph->map;
    bool solid = tile_is_solid(map_kind(map, tile));
    for (Side side = 0; side < SIDE_COUNT; side++) {
        Tile next = map_step(map, tile, side);
        CHECK(next.x == tile.x + side_dx(side) && next.y == tile.y + side_dy(side));
        if (solid && next.node == GRAPH_ROCK) continue;
        CHECK(tile_equal(map_step(map, next, side_opposite(side)), tile));
        Side across = side_turn(side, 1);
        CHECK(solid || tile_equal(map_step(map, next, across),
                                  map_step(map, map_step(map, tile, across), side)));
    }
}

// Open only where a ball could roll with a whole tile to spare on every side.
static int price_of_lane(void *context, TileMap *map, Tile tile) {
    (void)context;
    for (Side side = 0; side < SIDE_COUNT; side++) {
        Tile next = map_step(map, tile, side);
        if (tile_is_solid(map_kind(map, next)) ||
            tile_is_solid(map_kind(map, map_step(map, next, side_turn(side, 1)))))
            return PATH_BLOCKED;
    }
    return 1;
}

static int price_of_floor(void *context, TileMap *map, Tile tile) {
    (void)context;
    return tile_is_solid(map_kind(map, tile)) ? PATH_BLOCKED : 1;
}

// Keeps off holes, chasms and spikes.
static int price_of_safety(void *context, TileMap *map, Tile tile) {
    TileKind kind = map_kind(map, tile);
    if (kind == TILE_HOLE || kind == TILE_PIT || kind == TILE_SPIKE) return PATH_BLOCKED;
    return price_of_floor(context, map, tile);
}

static void fill_from_porch(PathMap *paths, Cavern *cavern, PathCost *cost) {
    paths_begin(paths, &cavern->graph.map, cavern->halls[NODE_PORCH].hub, cost, NULL);
    paths_fill(paths);
}

// The ball is narrower than a tile, so it gets wherever the floor is joined side to side.
static void every_style_is_joined_and_the_key_opens_the_way_out(void) {
    PathMap paths;
    paths_init(&paths, 100 * 11 * 11);
    for (int seed = 0; seed < check_cases(24, 30000); seed++) {
        Cavern *cavern = caverns_make(varied(seed));
        Graph *graph = &cavern->graph;
        CHECK_EQUAL(map_kind(&graph->map, cavern->goals[GOAL_KEY]), TILE_KEY);
        CHECK_EQUAL(map_kind(&graph->map, cavern->goals[GOAL_EXIT]), TILE_EXIT);
        fill_from_porch(&paths, cavern, NULL);
        CHECK(paths_find(&paths, cavern->goals[GOAL_KEY]));
        CHECK(!paths_find(&paths, cavern->goals[GOAL_EXIT]));

        cavern_unlock(cavern);
        fill_from_porch(&paths, cavern, price_of_safety);
        for (int i = 0; i < caverns_tile_count(graph); i++) {
            Tile tile = caverns_tile(graph, i);
            TileKind kind = map_kind(&graph->map, tile);
            if (kind == TILE_GOLD || kind == TILE_KEY || kind == TILE_EXIT)
                CHECK_THAT(paths_find(&paths, tile), "seed %d: no safe way", seed);
        }
        fill_from_porch(&paths, cavern, price_of_floor);
        for (int i = 0; i < caverns_tile_count(graph); i++) {
            Tile tile = caverns_tile(graph, i);
            check_links(graph, tile);
            CHECK_THAT(tile_is_solid(map_kind(&graph->map, tile)) || paths_find(&paths, tile),
                       "seed %d", seed);
        }
        fill_from_porch(&paths, cavern, price_of_lane);
        int key = cavern->goals[GOAL_KEY].node;
        for (int node = 1; node <= graph->count; node++) {
            CHECK_THAT(paths_find(&paths, cavern->halls[node].hub), "seed %d, node %d", seed, node);
            CHECK(cavern->halls[node].remoteness <= cavern->halls[key].remoteness);
        }
        cavern_destroy(cavern);
    }
    paths_free(&paths);
}

static void a_cave_is_its_dungeon_worn_down_on_the_same_maze(void) {
    CavernDef def = caverns_usual(1);
    Cavern *caverns[3];
    for (int i = 0; i < 3; i++) {
        def.style = STYLE_MAZE + i;
        caverns[i] = caverns_make(def);
        for (int node = 1; node <= caverns[i]->graph.count; node++)
            CHECK(memcmp(caverns[i]->graph.nodes[node].links, caverns[0]->graph.nodes[node].links,
                         sizeof(int32_t[SIDE_COUNT])) == 0);
    }
    // Only wear can widen a passage where it crosses from one node to the next.
    int widened[3] = {0};
    for (int i = 0; i < 3; i++) {
        Graph *graph = &caverns[i]->graph;
        for (int node = 1; node <= graph->count; node++) {
            Tile beside_lane = graph_tile(graph, node, 0, graph->span / 2 + 2);
            widened[i] += !tile_is_solid(map_kind(&graph->map, beside_lane));
        }
        cavern_destroy(caverns[i]);
    }
    CHECK(widened[0] == 0 && widened[1] == 0 && widened[2] > 0);
}

static int count_slices(int nodes) {
    CavernDef def = caverns_usual(2);
    def.nodes = nodes;
    Cavern *cavern = cavern_create(&def);
    int slices = 1;
    while (!cavern_build(cavern)) slices++;
    cavern_destroy(cavern);
    return slices;
}

static void slices_grow_in_line_with_the_nodes(void) {
    int usual = count_slices(CAVERN_USUAL_NODES);
    CHECK(usual > 10);
    CHECK_NEAR(count_slices(10 * CAVERN_USUAL_NODES), 10 * usual, usual);
}

int main(void) {
    the_ends_of_each_range_are_exact();
    each_parameter_does_more_as_it_rises();
    every_style_is_joined_and_the_key_opens_the_way_out();
    a_cave_is_its_dungeon_worn_down_on_the_same_maze();
    slices_grow_in_line_with_the_nodes();
}
