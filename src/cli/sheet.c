#include "cli/sheet.h"

// A band this high is read column by column, which suits a map that caches squares of tiles.
enum { BAND_TILES = 12 };

static const char MARKS[SHEET_BLANK + 1] = {
    [TILE_FLOOR] = '.',      [TILE_WALL] = '#',        [TILE_BLOCK] = '%',
    [TILE_SPIKE] = '^',      [TILE_BUMPER] = 'o',      [TILE_GOLD] = '$',
    [TILE_LANTERN] = 'L',    [TILE_LANTERN_LIT] = 'L', [TILE_GATE_WELL] = 'W',
    [TILE_GATE_VAULT] = 'V', [TILE_GATE_CAVERN] = 'C', [TILE_GATE_CLEARED] = 'G',
    [TILE_KEY] = 'K',        [TILE_EXIT] = 'E',        [SHEET_BLANK] = ' '};

void sheet_copy(Grid *sheet, TileMap *map, Bounds area) {
    grid_init(sheet, area.width, area.height, TILE_WALL);
    for (int top = 0; top < area.height; top += BAND_TILES)
        for (int x = 0; x < area.width; x++)
            for (int y = top; y < int_min(top + BAND_TILES, area.height); y++)
                grid_set(sheet, x, y, map_kind(map, (Tile){area.x + x, area.y + y, 0}));
}

void sheet_print(const Grid *sheet, FILE *file) {
    for (int y = 0; y < sheet->height; y++) {
        for (int x = 0; x < sheet->width; x++) {
            char mark = MARKS[grid_get(sheet, x, y)];
            fputc(mark ? mark : '?', file);
        }
        fputc('\n', file);
    }
}
