// For tests of the Caverns.
#pragma once

#include "sim/cavern.h"

// The usual cavern of a seed, in the style that the seed's remainder picks.
CavernDef caverns_usual(int seed);

// A whole cavern. The caller destroys it.
Cavern *caverns_make(CavernDef def);

// The `i`th tile of the graph, counting from 0 to caverns_tile_count - 1.
Tile caverns_tile(const Graph *graph, int i);
int caverns_tile_count(const Graph *graph);
