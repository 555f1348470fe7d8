#include "map/grid.h"

#include <string.h>

#include "base/memory.h"

static TileKind grid_kind(TileMap *map, Tile tile) {
    return grid_get((Grid *)map, tile.x, tile.y);
}

void grid_init(Grid *grid, int width, int height, TileKind fill) {
    size_t count = (size_t)width * (size_t)height;
    *grid = (Grid){{.kind = grid_kind}, width, height, memory_take(count, 1)};
    memset(grid->cells, (int)fill, count);
}

void grid_free(Grid *grid) {
    free(grid->cells);
    grid->cells = NULL;
}

void grid_fill(Grid *grid, Bounds area, TileKind kind) {
    for (int y = area.y; y < area.y + area.height; y++)
        for (int x = area.x; x < area.x + area.width; x++) grid_set(grid, x, y, kind);
}
