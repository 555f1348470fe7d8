#include "worlds/caverns/gen/tiles.h"

// Percentages.
enum {
    PILLAR_CHANCE = 70, // In each corner of a dungeon's room that has space for one.
    CRUMBLE_CHANCE = 9, // For each open neighbour of a cave's wall, in each generation.
    ROUTE_GOLD = 20,    // That a node on the shortest way has a trail of gold.
    DETOUR_GOLD = 65,   // Likewise off it.
};

enum {
    CRUMBLE_NEIGHBOURS = 5, // Of eight: with this many open, a wall always falls.
    CORNER_TILES = 2,       // Along each side of a node's corner, which never wears.
    SAFE_LINKS = 3,         // No foe sleeps this near to the way in.
};

// Opens the rectangle that has these two corners, and `margin` tiles all round it.
static void hollow(Graph *graph, Tile a, Tile b, int margin) {
    for (int y = int_min(a.y, b.y) - margin; y <= int_max(a.y, b.y) + margin; y++)
        for (int x = int_min(a.x, b.x) - margin; x <= int_max(a.x, b.x) + margin; x++)
            graph_set(graph, (Tile){x, y, a.node}, TILE_FLOOR);
}

static void carve_room(Cavern *cavern, int node) {
    Graph *graph = &cavern->graph;
    Tile middle = cavern_middle(graph, node);
    bool cave = cavern->def.style == STYLE_CAVE;
    int widest = graph->span / 2 - 1 - cave;
    // A hall with a passage under it is wide, so that it shows on both sides of that passage.
    int narrowest = graph->nodes[node].twin ? widest : 2 - cave;
    int reach[SIDE_COUNT];
    for (Side side = 0; side < SIDE_COUNT; side++)
        reach[side] = int_min(random_between(&cavern->random, narrowest, widest + !cave), widest);
    hollow(graph, tile_toward(middle, SIDE_NORTH, reach[SIDE_NORTH], reach[SIDE_EAST]),
           tile_toward(middle, SIDE_SOUTH, reach[SIDE_SOUTH], reach[SIDE_WEST]), 0);

    bool pillars = random_percent(&cavern->random, PILLAR_CHANCE);
    for (Side side = 0; side < SIDE_COUNT && pillars; side++)
        if (reach[side] > 3 && reach[side_turn(side, 1)] > 3)
            graph_set(graph, tile_toward(middle, side, 2, 2), TILE_WALL);
}

void cavern_carve(Cavern *cavern, int node) {
    Graph *graph = &cavern->graph;
    const GraphNode *here = &graph->nodes[node];
    Tile middle = cavern_middle(graph, node);
    Tile hub = middle;
    if (cavern->def.style == STYLE_CAVE && !here->twin) {
        hub.x += random_between(&cavern->random, -1, 1);
        hub.y += random_between(&cavern->random, -1, 1);
    }
    cavern->halls[node].hub = hub;
    if (cavern->def.style != STYLE_MAZE && !here->lower) carve_room(cavern, node);
    hollow(graph, hub, middle, 1);
    for (Side side = 0; side < SIDE_COUNT; side++)
        if (here->links[side])
            hollow(graph, middle, tile_toward(middle, side, graph->span / 2 - 1, 0), 1);
}

// Whether the tile (x, y) of a node is open. One of the two may lie just over a linked side.
static bool is_open(const Graph *graph, int node, int x, int y) {
    int span = graph->span;
    if (x < 0 || x >= span) {
        node = graph->nodes[node].links[x < 0 ? SIDE_WEST : SIDE_EAST];
        x = x < 0 ? span - 1 : 0;
    } else if (y < 0 || y >= span) {
        node = graph->nodes[node].links[y < 0 ? SIDE_NORTH : SIDE_SOUTH];
        y = y < 0 ? span - 1 : 0;
    }
    return graph->tiles[(node * span + y) * span + x].floor != TILE_WALL;
}

static bool can_wear(const Cavern *cavern, int node, int x, int y) {
    int last = cavern->graph.span - 1;
    int inset_x = int_min(x, last - x);
    int inset_y = int_min(y, last - y);
    if (inset_x < CORNER_TILES && inset_y < CORNER_TILES) return false;
    if (inset_x > 0 && inset_y > 0) return true;
    Side side = inset_x == 0 ? (x ? SIDE_EAST : SIDE_WEST) : (y ? SIDE_SOUTH : SIDE_NORTH);
    int beyond = cavern->graph.nodes[node].links[side];
    return beyond > NODE_PORCH && beyond <= cavern_last_node(cavern);
}

// A wall falls only beside open floor, and floor fills only at the end of a crack, so the cave
// stays joined through every change.
void cavern_wear(Cavern *cavern, int node, bool smooths) {
    Graph *graph = &cavern->graph;
    int span = graph->span;
    int chance = smooths || graph->nodes[node].lower ? 0 : CRUMBLE_CHANCE;
    // Tiles take turns as on a chessboard, or wear would run on in the direction of reading.
    for (int i = 0; i < 2 * span * span; i += 2) {
        int x = i % span;
        int y = i / span % span;
        uint8_t *kind = &graph->tiles[(node * span + y) * span + x].floor;
        if ((*kind == TILE_FLOOR && !smooths) || !can_wear(cavern, node, x, y)) continue;
        int sides = 0;
        int around = 0;
        for (int cell = 0; cell < 9; cell++) {
            bool open = is_open(graph, node, x + cell % 3 - 1, y + cell / 3 - 1);
            around += open;
            sides += open && cell % 2;
        }
        if (*kind == TILE_FLOOR) {
            if (sides == 1) *kind = TILE_WALL;
        } else if (sides > 0 && (around >= CRUMBLE_NEIGHBOURS ||
                                 random_percent(&cavern->random, chance * around))) {
            *kind = TILE_FLOOR;
        }
    }
}

void cavern_furnish(Cavern *cavern, int node) {
    Graph *graph = &cavern->graph;
    Hall *hall = &cavern->halls[node];
    const GraphNode *here = &graph->nodes[node];
    Tile middle = cavern_middle(graph, node);
    if (node == cavern->goals[GOAL_KEY].node) {
        cavern->goals[GOAL_KEY] = hall->hub;
        graph_set(graph, hall->hub, TILE_KEY);
        return;
    }
    if (graph_degree(graph, node) == 1) {
        for (int i = 0; i < 9; i++)
            graph_set(graph, tile_toward(hall->hub, SIDE_NORTH, i / 3 - 1, i % 3 - 1), TILE_GOLD);
        return;
    }
    // Foes keep apart, so that each can be dodged by itself.
    if (hall->remoteness > SAFE_LINKS && !here->lower &&
        random_percent(&cavern->random, cavern->def.foes))
        hall->foe = FOE_LURKER;
    bool trail = random_percent(&cavern->random, hall->on_route ? ROUTE_GOLD : DETOUR_GOLD);
    for (Side side = 0; side < SIDE_COUNT; side++) {
        if (!here->links[side]) continue;
        const Hall *next = &cavern->halls[here->links[side]];
        if (next->foe) hall->foe = FOE_NONE;
        // Where a detour leaves the route, gold shows the way.
        if (!trail && (!hall->on_route || next->on_route)) continue;
        for (int ahead = graph->span / 2; ahead > 1; ahead -= 3)
            graph_set(graph, tile_toward(middle, side, ahead - 1, 0), TILE_GOLD);
    }
}

Tile cavern_porch_door(const Graph *graph, int porch, Side out) {
    return tile_toward(cavern_middle(graph, porch), out, -(graph->span / 2), 0);
}

void cavern_carve_porch(Cavern *cavern, Mouth mouth) {
    Graph *graph = &cavern->graph;
    Tile door = cavern_porch_door(graph, mouth.tile.node, mouth.out);
    Tile landing = tile_toward(door, mouth.out, 2, 0);
    Tile bend = landing;
    if (side_dx(mouth.out))
        bend.y = mouth.tile.y;
    else
        bend.x = mouth.tile.x;
    hollow(graph, tile_toward(door, mouth.out, 1, 0), landing, 1);
    hollow(graph, landing, bend, 1);
    cavern->halls[door.node].hub = tile_toward(mouth.tile, mouth.out, -1, 0);
    hollow(graph, bend, cavern->halls[door.node].hub, 1);
}

void cavern_bar_exit(Cavern *cavern, TileKind kind) {
    Graph *graph = &cavern->graph;
    const Mouth *mouth = &graph->mouths[MOUTH_OUT];
    Tile door = cavern_porch_door(graph, mouth->tile.node, mouth->out);
    for (int right = -1; right <= 1; right++)
        graph_set(graph, tile_toward(door, mouth->out, 0, right), kind);
}
