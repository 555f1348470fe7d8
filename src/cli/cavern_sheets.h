// Draws a cavern, which is not flat, as flat sheets of one size: the upper level and, if any of it
// passes under another part, the lower.
#pragma once

#include "map/graph.h"

// Prints the sheets with an empty line between them. With a `png`, also draws them side by side.
// If it fails it has said why.
bool cavern_sheets_write(Graph *graph, const char *png);
