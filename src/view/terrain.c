#include "view/terrain.h"

#include <assert.h>
#include <string.h>

#include "view/things.h"

void terrain_flat_cells(const Stage *stage, Tile first, int count, Cell *row) {
    for (Cell *cell = row; cell < row + count; cell++, first.x++)
        *cell = (Cell){first, map_kind(stage->space.map, first), 255};
}

static void keep_things(Terrain *terrain, const Cell *row) {
    for (const Cell *cell = row; cell < row + terrain->area.width; cell++) {
        // Walls are bare, but for those underground.
        bool bare = cell->kind == TILE_FLOOR || (cell->kind == TILE_WALL && cell->tile.node == 0);
        if (cell->light > 0 && !bare) terrain->things[terrain->thing_count++] = *cell;
    }
}

// Bits 2 and 3 of a corner are the tiles below it, and bits 0 and 1 of the next one down.
static void find_corners(uint8_t *corners, const Cell *row, int count) {
    for (int i = 1; i < count; i++) {
        corners[i] = (uint8_t)(corners[i] >> 2 | (row[i - 1].kind == TILE_WALL) << 2 |
                               (row[i].kind == TILE_WALL) << 3);
    }
}

static void write_row(DrawList *list, Tile first, int count, const Cell *row,
                      const uint8_t *corners) {
    int y = first.y & (TERRAIN_SIZE - 1);
    for (int i = 1; i < count; i++) {
        TerrainTexel texel = {corners[i], row[i].kind == TILE_WALL ? 255 : 0, row[i].light,
                              row[i].depth};
        TerrainTexel *kept = &list->terrain[y][(first.x + i) & (TERRAIN_SIZE - 1)];
        if (memcmp(kept, &texel, sizeof texel) == 0) continue;
        *kept = texel;
        list->changed_from = int_min(list->changed_from, y);
        list->changed_to = int_max(list->changed_to, y + 1);
    }
}

// The first row and column lack their neighbours, and are there only to be neighbours.
static void read_tiles(Terrain *terrain, DrawContext *scene, const Look *look) {
    Bounds area = terrain->area = scene->tiles;
    assert(area.width <= TERRAIN_SIZE && area.height <= TERRAIN_SIZE);
    terrain->thing_count = 0;
    uint8_t corners[TERRAIN_SIZE] = {0};
    for (Tile first = {area.x, area.y}; first.y < area.y + area.height; first.y++) {
        Cell row[TERRAIN_SIZE];
        (look->cells ? look->cells : terrain_flat_cells)(scene->stage, first, area.width, row);
        keep_things(terrain, row);
        find_corners(corners, row, area.width);
        if (first.y > area.y) write_row(scene->list, first, area.width, row, corners);
    }
}

void terrain_paint(Terrain *terrain, DrawContext *scene, const Look *look) {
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
