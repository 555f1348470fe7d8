#include "map/patch.h"

void patch_unfold(Patch *patch, TileMap *map, Tile centre) {
    bool reached[PATCH_SIZE][PATCH_SIZE] = {0};
    for (int y = 0; y < PATCH_SIZE; y++)
        for (int x = 0; x < PATCH_SIZE; x++)
            patch->cells[y][x] = (PatchCell){.layers.floor = TILE_WALL};

    Tile queue[PATCH_SIZE * PATCH_SIZE] = {centre};
    int queued = 1;
    reached[PATCH_REACH][PATCH_REACH] = true;
    patch->cells[PATCH_REACH][PATCH_REACH] = (PatchCell){centre, map_layers(map, centre)};

    for (int i = 0; i < queued; i++) {
        for (Side side = 0; side < SIDE_COUNT; side++) {
            int x = queue[i].x - centre.x + PATCH_REACH + side_dx(side);
            int y = queue[i].y - centre.y + PATCH_REACH + side_dy(side);
            if (x < 0 || y < 0 || x >= PATCH_SIZE || y >= PATCH_SIZE || reached[y][x]) continue;
            reached[y][x] = true;
            Tile next = map_step(map, queue[i], side);
            patch->cells[y][x] = (PatchCell){next, map_layers(map, next)};
            if (!tile_is_solid(patch->cells[y][x].layers.floor)) queue[queued++] = next;
        }
    }
}
