#include "map/grid.h"

#include "base/arena.h"

static TileLayers read_tile(TileMap *map, Tile tile) {
    return grid_layers((Grid *)map, tile.x, tile.y);
}

static void write_tile(TileMap *map, Tile tile, TileLayers layers) {
    Grid *grid = (Grid *)map;
    if (grid_holds(grid, tile.x, tile.y)) grid->cells[tile.y * grid->width + tile.x] = layers;
}

void grid_init(Grid *grid, int width, int height, TileKind fill) {
    size_t count = (size_t)width * (size_t)height;
    *grid = (Grid){
        {read_tile, .set = write_tile}, width, height, arena_take(count, sizeof(TileLayers))};
    for (size_t i = 0; i < count; i++) grid->cells[i] = layers_of(fill);
}

void grid_free(Grid *grid) {
    arena_release(grid->cells);
    grid->cells = NULL;
}

void grid_fill(Grid *grid, Bounds area, TileKind kind) {
    for (int y = area.y; y < area.y + area.height; y++)
        for (int x = area.x; x < area.x + area.width; x++) grid_set(grid, x, y, kind);
}

int grid_count(const Grid *grid, TileKind kind) {
    int count = 0;
    for (int i = 0; i < grid->width * grid->height; i++)
        count += layers_top(grid->cells[i]) == kind;
    return count;
}
