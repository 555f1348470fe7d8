#include "map/graph.h"

#include "base/arena.h"
#include "base/hash.h"

static TileLayers tile_layers(TileMap *map, Tile tile) {
    const Graph *graph = (const Graph *)map;
    if (tile.node > 0) return graph->tiles[graph_index(graph, tile)];
    return tile.node == GRAPH_OUTSIDE && graph->outside ? map_layers(graph->outside, tile)
                                                        : layers_of(TILE_WALL);
}

static void tile_set(TileMap *map, Tile tile, TileLayers layers) {
    Graph *graph = (Graph *)map;
    if (tile.node > 0) graph->tiles[graph_index(graph, tile)] = layers;
}

static int follow_link(const Graph *graph, int node, Side side) {
    return node > 0 && graph->nodes[node].links[side] ? graph->nodes[node].links[side] : GRAPH_ROCK;
}

static bool mouth_holds(const Mouth *mouth, Tile tile) {
    int dx = tile.x - mouth->tile.x;
    int dy = tile.y - mouth->tile.y;
    return mouth->open && (side_dx(mouth->out) ? dx : dy) == 0 && int_abs(dx + dy) <= 1;
}

int graph_mouth_at(const Graph *graph, int x, int y) {
    for (const Mouth *mouth = graph->mouths; mouth < graph->mouths + MOUTH_COUNT; mouth++)
        if (mouth_holds(mouth, (Tile){x, y})) return mouth->tile.node;
    return 0;
}

static Tile tile_step(TileMap *map, Tile tile, Side side) {
    const Graph *graph = (const Graph *)map;
    Tile next = tile_toward(tile, side, 1, 0);
    for (const Mouth *mouth = graph->mouths; mouth < graph->mouths + MOUTH_COUNT; mouth++) {
        if (tile.node == mouth->tile.node && side == mouth->out && mouth_holds(mouth, tile))
            return (Tile){next.x, next.y, GRAPH_OUTSIDE};
        if (tile.node == GRAPH_OUTSIDE && side == side_opposite(mouth->out) &&
            mouth_holds(mouth, next))
            return (Tile){next.x, next.y, mouth->tile.node};
    }
    if (tile.node <= 0) return next;
    Tile corner = graph_tile(graph, tile.node, 0, 0);
    unsigned span = (unsigned)graph->span;
    if ((unsigned)(next.x - corner.x) >= span || (unsigned)(next.y - corner.y) >= span)
        next.node = follow_link(graph, tile.node, side);
    return next;
}

static TileLayers plan_layers(TileMap *plan, Tile tile) {
    (void)plan;
    return layers_of(tile.node > 0 ? TILE_FLOOR : TILE_WALL);
}

static Tile plan_step(TileMap *plan, Tile tile, Side side) {
    const Graph *graph = OWNER_OF(plan, Graph, plan);
    return (Tile){tile.x + side_dx(side), tile.y + side_dy(side),
                  follow_link(graph, tile.node, side)};
}

void graph_init(Graph *graph, int capacity, int span, Tile corner) {
    int slots = int_power_of_two(3 * capacity);
    size_t tiles = (size_t)(capacity + 1) * span * span;
    *graph = (Graph){.map = {tile_layers, tile_step, tile_set},
                     .plan = {plan_layers, plan_step},
                     .span = span,
                     .corner = corner,
                     .nodes = arena_take(capacity + 1, sizeof(GraphNode)),
                     .tiles = arena_take(tiles, sizeof(TileLayers)),
                     .places = arena_take(slots, sizeof(GraphPlace)),
                     .places_mask = slots - 1};
    for (size_t i = 0; i < tiles; i++) graph->tiles[i].floor = TILE_WALL;
}

void graph_free(Graph *graph) {
    arena_release(graph->nodes);
    arena_release(graph->tiles);
    arena_release(graph->places);
}

// The slot that holds a place, or the unused one where it belongs.
static GraphPlace *find_place(const Graph *graph, int x, int y) {
    for (uint32_t i = (uint32_t)hash_point(0, x, y);; i++) {
        GraphPlace *place = &graph->places[i & (uint32_t)graph->places_mask];
        if (!place->used || (place->x == x && place->y == y)) return place;
    }
}

int graph_at(const Graph *graph, int x, int y) {
    return find_place(graph, x, y)->upper;
}

void graph_put(Graph *graph, int node, int x, int y) {
    GraphPlace *place = find_place(graph, x, y);
    int above = place->upper;
    graph->nodes[node] = (GraphNode){x, y, .twin = above, .lower = above != 0};
    if (above)
        graph->nodes[above].twin = node;
    else
        *place = (GraphPlace){x, y, node, true};
    graph->count = int_max(graph->count, node);
}

void graph_lift(Graph *graph, int node) {
    const GraphNode *lifted = &graph->nodes[node];
    for (Side side = 0; side < SIDE_COUNT; side++)
        graph->nodes[lifted->links[side]].links[side_opposite(side)] = 0;
    find_place(graph, lifted->x, lifted->y)->upper = lifted->twin;
    graph->nodes[lifted->twin].twin = 0;
    graph->nodes[lifted->twin].lower = false;
}

void graph_link(Graph *graph, int from, Side side, int to) {
    graph->nodes[from].links[side] = to;
    graph->nodes[to].links[side_opposite(side)] = from;
}

int graph_degree(const Graph *graph, int node) {
    int degree = 0;
    for (Side side = 0; side < SIDE_COUNT; side++) degree += graph->nodes[node].links[side] != 0;
    return degree;
}

Bounds graph_bounds(const Graph *graph) {
    Tile low = graph->corner;
    Tile high = low;
    for (int node = 1; node <= graph->count; node++) {
        Tile corner = graph_tile(graph, node, 0, 0);
        low = (Tile){int_min(low.x, corner.x), int_min(low.y, corner.y)};
        high = (Tile){int_max(high.x, corner.x), int_max(high.y, corner.y)};
    }
    return (Bounds){low.x, low.y, high.x - low.x + graph->span, high.y - low.y + graph->span};
}
