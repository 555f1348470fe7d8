#include "map/patch.h"

void patch_unfold(Patch *patch, TileMap *map, Tile centre, int reach) {
    patch->reach = reach;
    for (int i = patch_index(patch, reach, reach); i >= 0; i--)
        patch->cells[i] = (PatchCell){.layers.floor = TILE_WALL};

    bool reached[COUNT_OF(patch->cells)] = {0};
    Tile queue[COUNT_OF(patch->cells)];
    int queued = 0;
    queue[queued++] = centre;
    reached[patch_index(patch, 0, 0)] = true;
    patch->cells[patch_index(patch, 0, 0)] = (PatchCell){centre, map_layers(map, centre)};

    for (int i = 0; i < queued; i++) {
        for (Side side = 0; side < SIDE_COUNT; side++) {
            int dx = queue[i].x - centre.x + side_dx(side);
            int dy = queue[i].y - centre.y + side_dy(side);
            int index = patch_index(patch, dx, dy);
            if (!patch_holds(patch, dx, dy) || reached[index]) continue;
            reached[index] = true;
            Tile next = map_step(map, queue[i], side);
            patch->cells[index] = (PatchCell){next, map_layers(map, next)};
            if (!tile_is_solid(patch->cells[index].layers.floor)) queue[queued++] = next;
        }
    }
}
