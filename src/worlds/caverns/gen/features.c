#include "worlds/caverns/gen/features.h"

#include "worlds/caverns/gen/tiles.h"

enum { HARMLESS_LINKS = 2 }; // From the way in.
enum { CHASM_ROWS = 2 };     // On each side of the border between two nodes.

// The floor round a landmark, where the ring allows it.
static const struct {
    TileKind floor;
    int ring;
} GROUNDS[EMBLEM_COUNT] = {
    [EMBLEM_FERN] = {TILE_SAND, 2},
    [EMBLEM_SPIRAL] = {TILE_BOWL, 2},
    [EMBLEM_HOURGLASS] = {TILE_DOME, 2},
    [EMBLEM_CRYSTAL] = {TILE_ICE, 4},
};

static bool allows(const Cavern *cavern, int ring) {
    return cavern->def.ring == 0 || ring <= cavern->def.ring;
}

// It lies over the passage beneath, and aside from the lanes of its own hall.
static void sink_hole(Cavern *cavern, int node) {
    Graph *graph = &cavern->graph;
    const GraphNode *lower = &graph->nodes[graph->nodes[node].twin];
    Side side = (Side)random_below(&cavern->random, SIDE_COUNT);
    while (!lower->links[side]) side = side_turn(side, 1);
    Tile middle = cavern_middle(graph, node);
    int outer = graph->nodes[node].links[side_turn(side, 1)] ? -1 : 1;
    Hall *hall = &cavern->halls[node];
    hall->hole = cavern->def.style == STYLE_MAZE ? tile_toward(middle, side, 1, outer)
                                                 : tile_toward(middle, side, 2, 0);
    graph_set(graph, hall->hole, TILE_HOLE);
}

static void set_landmark(Cavern *cavern, int node) {
    Graph *graph = &cavern->graph;
    Hall *hall = &cavern->halls[node];
    hall->landmark = ++cavern->landmarks;
    if (!allows(cavern, GROUNDS[hall_emblem(hall)].ring) || hall->foe || hall->hole.node) return;
    int reach = cavern->def.style == STYLE_MAZE ? 1 : 2;
    for (int y = -reach; y <= reach; y++) {
        for (int x = -reach; x <= reach; x++) {
            TileLayers *layers =
                &graph->tiles[graph_index(graph, tile_toward(hall->hub, SIDE_NORTH, y, x))];
            if (layers->floor == TILE_FLOOR) layers->floor = GROUNDS[hall_emblem(hall)].floor;
        }
    }
}

// Along a wall that faces a passage, which a ball meets if it comes in too fast to turn.
static void set_spikes(Cavern *cavern, int node, Side wall) {
    Graph *graph = &cavern->graph;
    for (int right = -1; right <= 1; right++) {
        Tile tile = tile_toward(cavern_middle(graph, node), wall, 1, right);
        for (Tile next; map_kind(&graph->map, next = tile_toward(tile, wall, 1, 0)) == TILE_FLOOR;)
            tile = next;
        if (map_kind(&graph->map, tile) == TILE_FLOOR &&
            tiles_apart(tile, cavern->halls[node].hub) > 0)
            graph_set(graph, tile, TILE_SPIKE);
    }
}

// The nodes at both ends of a link must agree on this, so it has a random stream of its own.
static bool has_chasm(const Cavern *cavern, int node, Side side) {
    int other = cavern->graph.nodes[node].links[side];
    int first = int_min(node, other);
    int last = int_max(node, other);
    if (first < NODE_ORIGIN || last > cavern_last_node(cavern)) return false;
    if (cavern->graph.nodes[node].twin || cavern->graph.nodes[other].twin) return false;
    if (int_min(cavern->halls[node].remoteness, cavern->halls[other].remoteness) <= HARMLESS_LINKS)
        return false;
    Random random = random_stream(cavern->def.seed, first, last, "chasm");
    return random_percent(&random, cavern->def.chasms);
}

// This node's half of it. It runs from wall to wall at the border, and leaves the middle of the lane
// as a bridge.
static void open_chasm(Graph *graph, int node, Side side) {
    for (int row = 0; row < CHASM_ROWS; row++) {
        int reach = row == 0 ? graph->span / 2 : 1;
        for (int right = -reach; right <= reach; right++) {
            Tile tile = tile_toward(cavern_middle(graph, node), side, graph->span / 2 - row, right);
            if (right != 0 && map_kind(&graph->map, tile) == TILE_FLOOR)
                graph_set(graph, tile, TILE_PIT);
        }
    }
}

// Each ring up to the third brings a kind.
static Foe choose_foe(Cavern *cavern) {
    int kinds = FOE_COUNT - 1;
    while (!allows(cavern, kinds)) kinds--;
    return (Foe)random_between(&cavern->random, FOE_LURKER, kinds);
}

void cavern_add_features(Cavern *cavern, int node) {
    const GraphNode *here = &cavern->graph.nodes[node];
    Hall *hall = &cavern->halls[node];
    int degree = graph_degree(&cavern->graph, node);
    if (here->lower) return;
    if (hall->foe) hall->foe = choose_foe(cavern);
    if (here->twin) sink_hole(cavern, node);
    for (Side side = 0; side < SIDE_COUNT; side++)
        if (has_chasm(cavern, node, side)) open_chasm(&cavern->graph, node, side);
    if (degree > 2) set_landmark(cavern, node);
    if (degree == 1 || here->twin || hall->remoteness <= HARMLESS_LINKS) return;
    for (Side side = 0; side < SIDE_COUNT; side++)
        if (!here->links[side] && here->links[side_opposite(side)] &&
            random_percent(&cavern->random, cavern->def.spikes))
            set_spikes(cavern, node, side);
}

bool cavern_foe_is_first(const Cavern *cavern, int node) {
    Foe foe = cavern->halls[node].foe;
    while (node != NODE_ORIGIN) {
        node = cavern->graph.nodes[node].links[cavern->halls[node].homeward];
        if (cavern->halls[node].foe == foe) return false;
    }
    return true;
}
