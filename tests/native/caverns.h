// For tests of the Caverns.
#pragma once

#include "view/look.h"
#include "worlds/caverns/caverns.h"

// The usual cavern of a seed, in the style that the seed's remainder picks.
CavernDef caverns_usual(int seed);

// A whole cavern. The caller destroys it.
Cavern *caverns_make(CavernDef def);

// The `i`th tile of the graph, counting from 0 to caverns_tile_count - 1.
Tile caverns_tile(const Graph *graph, int i);
int caverns_tile_count(const Graph *graph);

// What a look shows at one pair of coordinates.
Cell caverns_cell(const Look *look, const Stage *stage, int x, int y);
