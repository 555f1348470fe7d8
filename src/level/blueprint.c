#include "level/blueprint.h"

#include <stdlib.h>

#include "base/arena.h"
#include "map/corner.h"

void blueprint_init(Blueprint *blueprint, int width, int height) {
    *blueprint = (Blueprint){0};
    Arena *outer = arena_enter(NULL);
    grid_init(&blueprint->grid, width, height, TILE_FLOOR);
    arena_enter(outer);
}

void blueprint_free(Blueprint *blueprint) {
    grid_free(&blueprint->grid);
    free(blueprint->things);
    *blueprint = (Blueprint){0};
}

bool blueprint_turn_corners(Blueprint *blueprint, Error *error) {
    Grid *grid = &blueprint->grid;
    for (int i = 0; i < grid->width * grid->height; i++) {
        TileLayers *cell = &grid->cells[i];
        if (!tile_is_corner(cell->floor)) continue;
        cell->direction = (uint8_t)corner_direction(&grid->map, grid_tile(grid, i));
        if (cell->direction < SIDE_COUNT) continue;
        error_set(error, "a corner, %c, needs walls on two sides that meet", layers_mark(*cell));
        return blame_tile(error, grid_tile(grid, i));
    }
    return true;
}

void blueprint_spawn(const Blueprint *blueprint, Stage *stage, Tile corner, int signal_base) {
    for (int i = 0; i < blueprint->thing_count; i++) {
        ThingDef def = blueprint->things[i];
        def.at.tile = (Tile){corner.x + def.at.tile.x, corner.y + def.at.tile.y, corner.node};
        if (def.signal) def.signal += signal_base;
        thing_spawn(stage, &def);
    }
}

bool blame_tile(Error *error, Tile tile) {
    return error_prefix(error, "row %d, column %d (counting from 0): ", tile.y, tile.x);
}
