#include "worlds/caverns/gen/maze.h"

int cavern_beside(const Graph *graph, int node, Side side) {
    const GraphNode *from = &graph->nodes[node];
    return graph_at(graph, from->x + side_dx(side), from->y + side_dy(side));
}

void cavern_dig(Graph *graph, int from, Side side, int node) {
    Tile place = tile_toward(graph_plan_tile(graph, from), side, 1, 0);
    graph_put(graph, node, place.x, place.y);
    graph_link(graph, from, side, node);
}

static bool border_is_free(const Graph *graph, int node, Side side) {
    const GraphNode *from = &graph->nodes[node];
    return !from->links[side] && !graph->nodes[from->twin].links[side];
}

// SIDE_COUNT if there is none.
static Side choose_side(Cavern *cavern, int from) {
    const Graph *graph = &cavern->graph;
    const GraphNode *node = &graph->nodes[from];
    Side chosen = SIDE_COUNT;
    int choices = 0;
    for (Side side = 0; side < SIDE_COUNT; side++) {
        if (!border_is_free(graph, from, side)) continue;
        int there = cavern_beside(graph, from, side);
        if (there && (there == NODE_PORCH || graph->nodes[there].twin ||
                      !random_percent(&cavern->random, cavern->def.weave)))
            continue;
        // A passage that has dived keeps straight on if it can, which is the easiest to follow.
        if (node->lower && node->links[side_opposite(side)]) return side;
        if (random_prefers(&cavern->random, 1, &choices)) chosen = side;
    }
    return chosen;
}

// The frontier never empties: the outermost node always has a free place beside it.
void cavern_grow(Cavern *cavern, int node) {
    Graph *graph = &cavern->graph;
    int32_t *frontier = cavern->frontier;
    if (node == NODE_ORIGIN) {
        graph_put(graph, NODE_ORIGIN, 0, 0);
        cavern_dig(graph, NODE_ORIGIN, cavern->def.entrance.out, NODE_PORCH);
        cavern->frontier_from = cavern->frontier_to = 0;
    }
    while (graph->count < node) {
        int newest = cavern->frontier_to - 1;
        int pick = random_percent(&cavern->random, cavern->def.branching)
                       ? random_between(&cavern->random, cavern->frontier_from, newest)
                       : newest;
        Side side = choose_side(cavern, frontier[pick]);
        if (side != SIDE_COUNT)
            cavern_dig(graph, frontier[pick], side, node);
        else if (pick == newest)
            cavern->frontier_to--;
        else
            frontier[pick] = frontier[cavern->frontier_from++];
    }
    frontier[cavern->frontier_to++] = node;
}

static bool join_neighbour(Graph *graph, int node, Side first) {
    for (int turn = 0; turn < SIDE_COUNT; turn++) {
        Side side = side_turn(first, turn);
        int there = cavern_beside(graph, node, side);
        if (there <= NODE_PORCH || !border_is_free(graph, node, side)) continue;
        graph_link(graph, node, side, there);
        return true;
    }
    return false;
}

// Puts a lifted node in a free place between two others, looking first near `near`.
static bool fill_corner(Graph *graph, int node, int near) {
    for (int tries = graph->count; tries > 0; tries--) {
        for (Side side = 0; side < SIDE_COUNT && near != node; side++) {
            if (cavern_beside(graph, near, side)) continue;
            Tile place = tile_toward(graph_plan_tile(graph, near), side, 1, 0);
            for (int turn = -1; turn <= 1; turn++) {
                Tile beyond = tile_toward(place, side_turn(side, turn), 1, 0);
                int other = graph_at(graph, beyond.x, beyond.y);
                if (other <= NODE_PORCH) continue;
                cavern_dig(graph, near, side, node);
                graph_link(graph, node, side_turn(side, turn), other);
                return true;
            }
        }
        near = near > NODE_ORIGIN ? near - 1 : graph->count;
    }
    return false;
}

bool cavern_braid(Cavern *cavern, int node) {
    Graph *graph = &cavern->graph;
    if (!random_percent(&cavern->random, cavern->def.braid)) return true;
    // Moving a dead end may leave another behind it.
    while (graph_degree(graph, node) == 1 &&
           !join_neighbour(graph, node, (Side)random_below(&cavern->random, SIDE_COUNT))) {
        if (node == NODE_ORIGIN) return false;
        const int32_t *links = graph->nodes[node].links;
        int parent = links[0] + links[1] + links[2] + links[3]; // Its only link.
        graph_lift(graph, node);
        if (!fill_corner(graph, node, parent)) return false;
        node = parent;
    }
    return true;
}
