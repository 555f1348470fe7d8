// A cavern: a maze of nodes on a graph, carved in one of three styles, with a key far from the way
// in and a way out far from both. build.h makes one. It owns all that it points to but `context`.
#pragma once

#include "base/random.h"
#include "map/graph.h"
#include "map/paths.h"

typedef enum { STYLE_ANY, STYLE_MAZE, STYLE_DUNGEON, STYLE_CAVE } CavernStyle;

enum { CAVERN_FEWEST_NODES = 12, CAVERN_USUAL_NODES = 48, CAVERN_MOST_NODES = 2000 };

// The maze's nodes follow the porch of the way in. The porch of the way out comes last.
enum { NODE_PORCH = 1, NODE_ORIGIN };

typedef struct {
    uint64_t seed;
    CavernStyle style; // STYLE_ANY leaves it to the seed.
    int nodes;
    // Percentages.
    int branching; // How often the maze grows from a random node instead of the newest.
    int braid;     // How many dead ends become loops.
    int weave;     // How readily it digs under a place that is in use.
    int foes;      // How many nodes hold one.
    int spikes;    // How many walls that face a passage have them.
    int chasms;    // How many passages narrow to a bridge over one.

    int edition;
    int ring; // The last whose part of the kit it may use, or 0 for all of it.

    Mouth entrance;
    // Whether the way out may be there. With none, it may be anywhere, and ends at a TILE_EXIT.
    bool (*fits)(void *context, Mouth mouth);
    void *context;
} CavernDef;

typedef enum { GOAL_KEY, GOAL_EXIT, GOAL_COUNT } Goal;

typedef enum { FOE_NONE, FOE_LURKER, FOE_TUMBLER, FOE_LISTENER, FOE_COUNT } Foe;

// What a node is to the game.
typedef struct {
    Tile hub;           // Where its passages meet. It is always open.
    int32_t remoteness; // Links from the way in.
    int32_t links_to[GOAL_COUNT];
    uint8_t toward[GOAL_COUNT]; // The Side that leads there, or SIDE_COUNT on arrival.
    uint8_t homeward;           // The Side that leads to the way in.
    bool on_route;              // Of the shortest way to the key and on to the exit.
    uint8_t foe;                // The Foe that sleeps at the hub.
    int32_t landmark;           // Its number among the cavern's, from 1, or 0.
    Tile hole;                  // That drops into the node beneath. Zero if there is none.
} Hall;

typedef struct Cavern {
    Graph graph;
    CavernDef def;
    Hall *halls; // By node.
    Tile goals[GOAL_COUNT];
    int route_links;
    int landmarks;

    // The work in hand.
    int phase, node;
    Random random;
    int32_t *frontier; // The nodes that the maze may grow from, oldest first.
    int frontier_from, frontier_to;
    PathMap paths;
    int exit_node, exit_score;
    int regrowths;
} Cavern;

// The next node on the way from `node` to a goal, or 0 on arrival.
static inline int cavern_onward(const Cavern *cavern, int node, Goal goal) {
    Side side = cavern->halls[node].toward[goal];
    return side == SIDE_COUNT ? 0 : cavern->graph.nodes[node].links[side];
}

static inline int cavern_last_node(const Cavern *cavern) {
    return NODE_PORCH + cavern->def.nodes;
}
