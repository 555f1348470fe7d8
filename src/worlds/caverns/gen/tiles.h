// The tiles of a cavern, a node at a time. Between any two linked hubs there is always a lane three
// tiles wide. A node's corners, and its sides that have no link, always stay wall: so whatever is
// near enough to touch lies flat.
#pragma once

#include "worlds/caverns/gen/cavern.h"

static inline Tile cavern_middle(const Graph *graph, int node) {
    return graph_tile(graph, node, graph->span / 2, graph->span / 2);
}

void cavern_carve(Cavern *cavern, int node);

// One generation of the cellular automaton that turns a dungeon into a cave. One that `smooths`
// leaves nothing to chance, and fills cracks.
void cavern_wear(Cavern *cavern, int node, bool smooths);

// Gold, and perhaps a lurker.
void cavern_furnish(Cavern *cavern, int node);

// A porch leads from the maze to a mouth, which lies at least this many tiles beyond its door.
enum { PORCH_SHORTEST = 4 };

// The middle tile of the side through which the maze enters a porch that opens toward `out`.
Tile cavern_porch_door(const Graph *graph, int porch, Side out);

void cavern_carve_porch(Cavern *cavern, Mouth mouth);

// Sets the three tiles across the door of the way out.
void cavern_bar_exit(Cavern *cavern, TileKind kind);
