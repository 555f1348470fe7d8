// A map that is not flat. Its tiles come in square blocks, the nodes, and a step off the edge of a
// node follows that node's link, whatever else lies at those coordinates. So one passage can run
// under another and never meet it. Walls are tiles like any others, and are linked in the same way.
//
// A Graph owns its nodes and their tiles, and borrows the flat map that its mouths open onto.
#pragma once

#include "map/tile.h"

// Values of `Tile.node` that name no node.
enum {
    GRAPH_OUTSIDE = 0, // The flat map beyond the mouths.
    GRAPH_ROCK = -1,   // The solid nothing behind a side with no link.
};

typedef struct {
    int32_t x, y;              // Its place, counted in nodes.
    int32_t links[SIDE_COUNT]; // 0 where there is none.
    int32_t twin;              // The other node at this place, or 0.
    bool lower;                // It lies under its twin.
} GraphNode;

// An edge three tiles wide between the graph and the flat map.
typedef struct {
    Tile tile; // The middle one of the last three in the graph.
    Side out;
    bool open;
} Mouth;

enum { MOUTH_IN, MOUTH_OUT, MOUTH_COUNT };

typedef struct {
    int32_t x, y;
    int32_t upper; // The node on top, or 0.
    bool used;
} GraphPlace;

typedef struct {
    TileMap map;
    TileMap plan; // The same graph with one tile for each node, for routes across the whole of it.
    int span;     // Tiles along the side of a node.
    Tile corner;  // The top-left tile of place (0, 0).

    GraphNode *nodes; // From 1 to `count`.
    int count;
    TileLayers *tiles;  // By graph_index.
    GraphPlace *places; // An open-addressed table.
    int places_mask;

    TileMap *outside;
    Mouth mouths[MOUTH_COUNT];
} Graph;

// With room for `capacity` nodes of solid wall, each of which may be moved once.
void graph_init(Graph *graph, int capacity, int span, Tile corner);
void graph_free(Graph *graph);

// Puts a node at a place, under the one that is there. A place holds two at most.
void graph_put(Graph *graph, int node, int x, int y);

// Takes a node from its place, and cuts its links.
void graph_lift(Graph *graph, int node);

// Both ways. `to` lies on that side of `from`.
void graph_link(Graph *graph, int from, Side side, int to);

// The upper node at a place, or 0.
int graph_at(const Graph *graph, int x, int y);

// The node of the open mouth that has a tile at these coordinates, or 0.
int graph_mouth_at(const Graph *graph, int x, int y);

int graph_degree(const Graph *graph, int node);

// The rectangle of tiles that holds every node.
Bounds graph_bounds(const Graph *graph);

// A node as a tile of the plan.
static inline Tile graph_plan_tile(const Graph *graph, int node) {
    return (Tile){graph->nodes[node].x, graph->nodes[node].y, node};
}

// The tile (x, y) from a node's top-left corner.
static inline Tile graph_tile(const Graph *graph, int node, int x, int y) {
    return (Tile){graph->corner.x + graph->nodes[node].x * graph->span + x,
                  graph->corner.y + graph->nodes[node].y * graph->span + y, node};
}

// A tile's place in an array that has `span` * `span` items for each node, and for node 0.
static inline int graph_index(const Graph *graph, Tile tile) {
    Tile corner = graph_tile(graph, tile.node, 0, 0);
    return (tile.node * graph->span + tile.y - corner.y) * graph->span + tile.x - corner.x;
}

static inline void graph_set(Graph *graph, Tile tile, TileKind kind) {
    TileLayers *layers = &graph->tiles[graph_index(graph, tile)];
    *layers = layers_put(*layers, kind);
}

// The outside map's tile that many steps out from the middle of a mouth.
static inline Tile mouth_front(const Mouth *mouth, int steps) {
    return tile_toward((Tile){mouth->tile.x, mouth->tile.y}, mouth->out, steps, 0);
}
