#include "view/terrain.h"

#include <string.h>

#include "view/things.h"

static Cell flat_cell(const Stage *stage, int x, int y) {
    Tile tile = {x, y, 0};
    return (Cell){tile, map_kind(stage->space.map, tile), 255};
}

static void read_tiles(Terrain *terrain, Scene *scene, const Look *look) {
    DrawList *list = scene->list;
    Bounds area = terrain->area = scene->tiles;
    Cell (*cell_at)(const Stage *, int, int) = look->cell ? look->cell : flat_cell;
    terrain->thing_count = 0;

    // Bits 2 and 3 of a corner are the tiles below it, and bits 0 and 1 of the next one down.
    uint8_t corners[TERRAIN_SIZE] = {0};
    for (int y = area.y; y < area.y + area.height; y++) {
        int row = y & (TERRAIN_SIZE - 1);
        bool wall_before = false;
        for (int i = 0; i < area.width; i++) {
            Cell cell = cell_at(scene->stage, area.x + i, y);
            bool wall = cell.kind == TILE_WALL;
            corners[i] = (uint8_t)(corners[i] >> 2 | wall_before << 2 | wall << 3);
            wall_before = wall;
            // Walls are bare, but for those underground.
            bool bare = cell.kind == TILE_FLOOR || (wall && cell.tile.node == 0);
            if (!bare && cell.light > 0 && terrain->thing_count < TERRAIN_MAX_THINGS)
                terrain->things[terrain->thing_count++] = cell;

            // The first row and column lack their neighbours, and are there only to be neighbours.
            if (i == 0 || y == area.y) continue;
            TerrainTexel texel = {corners[i], wall ? 255 : 0, cell.light, cell.depth};
            TerrainTexel *kept = &list->terrain[row][(area.x + i) & (TERRAIN_SIZE - 1)];
            if (memcmp(kept, &texel, sizeof texel) == 0) continue;
            *kept = texel;
            list->changed_from = int_min(list->changed_from, row);
            list->changed_to = int_max(list->changed_to, row + 1);
        }
    }
}

void terrain_paint(Terrain *terrain, Scene *scene, const Look *look) {
    scene->list->changed_from = TERRAIN_SIZE;
    scene->list->changed_to = 0;
    bool shimmering = look->shimmers && look->shimmers(scene->stage);
    if (terrain->stale || shimmering || memcmp(&terrain->area, &scene->tiles, sizeof(Bounds)) != 0)
        read_tiles(terrain, scene, look);
    terrain->stale = shimmering;
    for (const Cell *thing = terrain->things; thing < terrain->things + terrain->thing_count;
         thing++)
        things_paint(scene, thing->tile, thing->kind);
}
