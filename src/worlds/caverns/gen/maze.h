// The maze of a cavern: Growing Tree on a graph, then braiding. No two links ever cross the same
// border between places, so passages meet one over another but never run along together.
#pragma once

#include "worlds/caverns/gen/cavern.h"

// Adds `node`, which is the next in order, beside one that is there.
void cavern_grow(Cavern *cavern, int node);

// By chance, joins a dead end to a neighbour or moves it to where it has two. False in the rare
// maze that has no such place, as when the rest of it is a full rectangle.
bool cavern_braid(Cavern *cavern, int node);

// The upper node at the place on that side of `node`, or 0.
int cavern_beside(const Graph *graph, int node, Side side);

// Puts `node` on that side of `from`, and links the two.
void cavern_dig(Graph *graph, int from, Side side, int node);
