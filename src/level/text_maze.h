// Mazes as plain text, in either of two forms: the marks that `plumb map` prints, a row a line, or
// the micromouse contest's, where posts are o, walls are --- and |, and cells hold S and G.
#pragma once

#include "level/blueprint.h"

// `text` is UTF-8, and is cut into lines where it lies. It needs freeing only if it succeeds.
bool text_maze_read(Blueprint *blueprint, char *text, Error *error);
