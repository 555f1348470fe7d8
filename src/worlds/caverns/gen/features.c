#include "worlds/caverns/gen/features.h"

#include "worlds/caverns/gen/tiles.h"

enum { HARMLESS_LINKS = 2 }; // From the way in.

// A floor, and the ring that brings it.
typedef struct {
    TileKind floor;
    int ring;
} Ground;

// Round a landmark.
static const Ground GROUNDS[EMBLEM_COUNT] = {
    [EMBLEM_FERN] = {TILE_SAND, 2},
    [EMBLEM_SPIRAL] = {TILE_BOWL, 2},
    [EMBLEM_HOURGLASS] = {TILE_DOME, 2},
    [EMBLEM_CRYSTAL] = {TILE_ICE, 4},
};

// Of a bridge, in the order of their rings. A current runs across it.
static const Ground DECKS[] = {{TILE_FLOOR, 1},   {TILE_CURRENT, 2}, {TILE_CURRENT, 2},
                               {TILE_CRACKED, 4}, {TILE_ICE, 4},     {TILE_ICE, 4}};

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

static bool may_have_chasm(const Cavern *cavern, int node) {
    return node >= NODE_ORIGIN && node <= cavern_last_node(cavern) &&
           !cavern->graph.nodes[node].lower && cavern->halls[node].remoteness > HARMLESS_LINKS;
}

// This node's half of a chasm, which runs from wall to wall and leaves the middle of the lane as a
// bridge. The other half must match, so each link has a random stream of its own.
static void open_chasm(Cavern *cavern, int node, Side side) {
    Graph *graph = &cavern->graph;
    int other = graph->nodes[node].links[side];
    if (!may_have_chasm(cavern, node) || !may_have_chasm(cavern, other)) return;
    Random random =
        random_stream(cavern->def.seed, int_min(node, other), int_max(node, other), "chasm");
    if (!random_percent(&random, cavern->def.chasms)) return;
    int decks = COUNT_OF(DECKS);
    while (!allows(cavern, DECKS[decks - 1].ring)) decks--;
    TileKind deck = DECKS[random_below(&random, decks)].floor;

    int rows = cavern->def.style == STYLE_MAZE ? 2 : 3;
    for (int row = 0; row < rows; row++) {
        int reach = row == 0 ? graph->span / 2 : 1;
        for (int right = -reach; right <= reach; right++) {
            Tile tile = tile_toward(cavern_middle(graph, node), side, graph->span / 2 - row, right);
            TileLayers *layers = &graph->tiles[graph_index(graph, tile)];
            if (right == 0) {
                layers->floor = deck;
                if (tile_is_directed(deck))
                    layers->direction = side_dx(side) ? SIDE_SOUTH : SIDE_EAST;
            } else if (layers_top(*layers) == TILE_FLOOR) {
                layers->floor = TILE_PIT;
            }
        }
    }
}

// Each ring up to the third brings a kind. Lurkers stay the commonest.
static Foe choose_foe(Cavern *cavern) {
    int kinds = FOE_COUNT - 1;
    while (!allows(cavern, kinds)) kinds--;
    if (random_percent(&cavern->random, 40)) return FOE_LURKER;
    return (Foe)random_between(&cavern->random, FOE_LURKER, kinds);
}

void cavern_add_features(Cavern *cavern, int node) {
    const GraphNode *here = &cavern->graph.nodes[node];
    Hall *hall = &cavern->halls[node];
    int degree = graph_degree(&cavern->graph, node);
    if (here->lower) return;
    if (hall->foe) hall->foe = choose_foe(cavern);
    if (here->twin) sink_hole(cavern, node);
    for (Side side = 0; side < SIDE_COUNT; side++) open_chasm(cavern, node, side);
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
