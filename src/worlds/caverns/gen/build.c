#include "worlds/caverns/gen/build.h"

#include "base/arena.h"
#include "worlds/caverns/gen/features.h"
#include "worlds/caverns/gen/maze.h"
#include "worlds/caverns/gen/tiles.h"

// Tiles along the side of a node. Both are odd, so that a node has a middle.
enum { MAZE_SPAN = 7, ROOM_SPAN = 11 };

enum { NEARER_END_WEIGHT = 4 }; // In the score of a way out, against the distance from the key.
enum { MOST_REGROWTHS = 8 };    // In search of a maze that has somewhere for its way out.

// Each phase visits every node of the maze once. Wearing and smoothing take two each.
enum {
    PHASE_GROW,
    PHASE_BRAID,
    PHASE_PLACE_KEY,
    PHASE_PLACE_EXIT,
    PHASE_ROUTE,
    PHASE_CARVE,
    PHASE_WEAR,
    PHASE_SMOOTH = PHASE_WEAR + 2,
    PHASE_FURNISH = PHASE_SMOOTH + 2,
    PHASE_FEATURES,
    PHASE_DONE
};

// The work of a slice, and of each visit that is not worth 1.
enum { SLICE_WORK = 32, WEAR_WORK = 4, FIT_WORK = SLICE_WORK };

static void start_maze(Cavern *cavern) {
    const CavernDef *def = &cavern->def;
    int span = def->style == STYLE_MAZE ? MAZE_SPAN : ROOM_SPAN;
    // The way in is one tile short of the far side of the porch, which is beside the origin.
    Tile middle = tile_toward(def->entrance.tile, def->entrance.out, 1 - span - span / 2, 0);
    graph_init(&cavern->graph, def->nodes + 2, span,
               (Tile){middle.x - span / 2, middle.y - span / 2});
    cavern->graph.mouths[MOUTH_IN] = def->entrance;
    cavern->phase = PHASE_GROW;
    cavern->node = NODE_ORIGIN;
}

Cavern *cavern_create(const CavernDef *def) {
    Cavern *cavern = arena_take(1, sizeof(Cavern));
    cavern->def = *def;
    cavern->def.entrance.tile.node = NODE_PORCH;
    cavern->random = random_stream(def->seed, 0, 0, "cavern");
    CavernStyle drawn = (CavernStyle)random_between(&cavern->random, STYLE_MAZE, STYLE_CAVE);
    if (def->style == STYLE_ANY) cavern->def.style = drawn;
    cavern->halls = arena_take(def->nodes + 3, sizeof(Hall));
    cavern->frontier = arena_take(def->nodes, sizeof(int32_t));
    paths_init(&cavern->paths, def->nodes + 2);
    start_maze(cavern);
    return cavern;
}

void cavern_destroy(Cavern *cavern) {
    graph_free(&cavern->graph);
    paths_free(&cavern->paths);
    arena_release(cavern->halls);
    arena_release(cavern->frontier);
    arena_release(cavern);
}

// Fills a Dijkstra map of the plan by one more node of the maze, which it returns.
static const PathStep *spread_from(Cavern *cavern, int source, Goal goal) {
    if (cavern->node == NODE_ORIGIN) {
        paths_begin(&cavern->paths, &cavern->graph.plan, graph_plan_tile(&cavern->graph, source),
                    NULL, NULL);
    }
    for (;;) {
        const PathStep *step = paths_advance(&cavern->paths);
        int node = step->tile.node;
        cavern->halls[node].toward[goal] = step->toward;
        cavern->halls[node].links_to[goal] = step->distance;
        if (node >= NODE_ORIGIN && node <= cavern_last_node(cavern)) return step;
    }
}

// Looks for a mouth in a porch on that side of `node`, straight ahead if it can be.
static bool fit_exit(Cavern *cavern, int node, Side out) {
    Graph *graph = &cavern->graph;
    const CavernDef *def = &cavern->def;
    Tile door = tile_toward(cavern_porch_door(graph, node, out), out, graph->span, 0);
    door.node = cavern_last_node(cavern) + 1;
    for (int i = 0; i < graph->span - 4; i++) {
        for (int ahead = graph->span - 2; ahead >= PORCH_SHORTEST; ahead--) {
            Mouth mouth = {tile_toward(door, out, ahead, i % 2 ? -(i + 1) / 2 : i / 2), out};
            if (def->fits && !def->fits(def->context, mouth)) continue;
            graph->mouths[MOUTH_OUT] = mouth;
            return true;
        }
    }
    return false;
}

// The best way out is far from both the key and the way in. Returns the work done.
static int weigh_exit(Cavern *cavern, const PathStep *from_key) {
    int node = from_key->tile.node;
    int nearer = int_min(from_key->distance, cavern->halls[node].remoteness);
    int score = 1 + from_key->distance + NEARER_END_WEIGHT * nearer;
    int work = 1;
    for (Side side = 0; side < SIDE_COUNT && score > cavern->exit_score; side++) {
        if (cavern_beside(&cavern->graph, node, side)) continue;
        if (cavern->def.fits) work = FIT_WORK;
        if (!fit_exit(cavern, node, side)) continue;
        cavern->exit_node = node;
        cavern->exit_score = score;
    }
    return work;
}

// If no way out fits anywhere, the way in serves as both.
static void dig_porches(Cavern *cavern) {
    Graph *graph = &cavern->graph;
    Mouth *out = &graph->mouths[MOUTH_OUT];
    cavern_carve_porch(cavern, graph->mouths[MOUTH_IN]);
    cavern->halls[NODE_PORCH].toward[GOAL_KEY] = cavern->halls[NODE_PORCH].toward[GOAL_EXIT] =
        side_opposite(cavern->def.entrance.out);
    if (cavern->exit_node) {
        cavern_dig(graph, cavern->exit_node, out->out, out->tile.node);
        cavern_carve_porch(cavern, *out);
        cavern_bar_exit(cavern, TILE_BLOCK);
        cavern->halls[out->tile.node].toward[GOAL_KEY] = side_opposite(out->out);
    } else {
        *out = graph->mouths[MOUTH_IN];
    }
    Tile *exit = &cavern->goals[GOAL_EXIT];
    *exit = cavern->halls[out->tile.node].hub;
    if (cavern->def.fits)
        *exit = mouth_front(out, 2);
    else
        graph_set(graph, *exit, TILE_EXIT);
}

static void mark_route(Cavern *cavern) {
    int node = NODE_PORCH;
    for (Goal goal = 0; goal < GOAL_COUNT; goal++) {
        for (int next; (next = cavern_onward(cavern, node, goal)); node = next) {
            cavern->halls[node].on_route = cavern->halls[next].on_route = true;
            cavern->route_links++;
        }
    }
}

static int grow_again(Cavern *cavern) {
    cavern->random = random_stream(cavern->def.seed, 0, ++cavern->regrowths, "cavern");
    graph_free(&cavern->graph);
    start_maze(cavern);
    cavern_grow(cavern, NODE_ORIGIN);
    return SLICE_WORK;
}

// Returns the work done.
static int visit(Cavern *cavern, int node) {
    switch (cavern->phase) {
    case PHASE_GROW:
        cavern_grow(cavern, node);
        return 1;
    case PHASE_BRAID:
        return cavern_braid(cavern, node) ? 1 : grow_again(cavern);
    case PHASE_PLACE_KEY: {
        const PathStep *step = spread_from(cavern, NODE_PORCH, GOAL_KEY);
        cavern->halls[step->tile.node].remoteness = step->distance;
        cavern->halls[step->tile.node].homeward = step->toward;
        cavern->goals[GOAL_KEY] = step->tile;
        return 1;
    }
    case PHASE_PLACE_EXIT:
        return weigh_exit(cavern, spread_from(cavern, cavern->goals[GOAL_KEY].node, GOAL_KEY));
    case PHASE_ROUTE:
        if (!cavern->exit_node && cavern->regrowths < MOST_REGROWTHS) return grow_again(cavern);
        if (node == NODE_ORIGIN) dig_porches(cavern);
        spread_from(cavern, cavern->graph.mouths[MOUTH_OUT].tile.node, GOAL_EXIT);
        return 1;
    case PHASE_CARVE:
        if (node == NODE_ORIGIN) mark_route(cavern);
        cavern_carve(cavern, node);
        return 1;
    case PHASE_FURNISH:
        cavern_furnish(cavern, node);
        return 1;
    case PHASE_FEATURES:
        if (cavern->def.edition < FEATURES_EDITION) return 0;
        cavern_add_features(cavern, node);
        return 1;
    default:
        if (cavern->def.style != STYLE_CAVE) return 0;
        cavern_wear(cavern, node, cavern->phase >= PHASE_SMOOTH);
        return WEAR_WORK;
    }
}

bool cavern_build(Cavern *cavern) {
    for (int work = 0; work < SLICE_WORK && cavern->phase < PHASE_DONE;) {
        work += visit(cavern, cavern->node);
        if (cavern->node++ < cavern_last_node(cavern)) continue;
        cavern->node = NODE_ORIGIN;
        // Each phase has a stream of its own, so that a change to the gold cannot move a wall.
        if (++cavern->phase > PHASE_BRAID)
            cavern->random = random_stream(cavern->def.seed, cavern->phase, 0, "cavern");
    }
    return cavern->phase == PHASE_DONE;
}

void cavern_unlock(Cavern *cavern) {
    if (!cavern->exit_node) return;
    cavern_bar_exit(cavern, TILE_FLOOR);
    cavern->graph.mouths[MOUTH_OUT].open = cavern->graph.outside != NULL;
}
