// A flat rectangle of tiles, as text or as a picture. A sheet is a Grid: its owner frees it.
#pragma once

#include <stdio.h>

#include "map/grid.h"
#include "worlds/labyrinth/gen/maze.h"

// Makes `sheet` a copy of a part of a flat map.
void sheet_copy(Grid *sheet, TileMap *map, Bounds area);

void sheet_print(const Grid *sheet, FILE *file);

// If the sheet was copied from a `maze`, at `corner`, the moving obstacles are drawn over it.
// If it fails it has said why.
bool sheet_write_png(Grid *sheet, Maze *maze, Tile corner, const char *path);
