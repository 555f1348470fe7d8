#include "cli/sheet.h"

// A band this high is read column by column, which suits a map that caches squares of tiles.
enum { BAND_TILES = 12 };

void sheet_copy(Grid *sheet, TileMap *map, Bounds area) {
    grid_init(sheet, area.width, area.height, TILE_WALL);
    for (int top = 0; top < area.height; top += BAND_TILES)
        for (int x = 0; x < area.width; x++)
            for (int y = top; y < int_min(top + BAND_TILES, area.height); y++)
                sheet->cells[y * area.width + x] = map_layers(map, (Tile){area.x + x, area.y + y});
}

void sheet_print(const Grid *sheet, FILE *file) {
    for (int y = 0; y < sheet->height; y++) {
        for (int x = 0; x < sheet->width; x++) fputc(layers_mark(grid_layers(sheet, x, y)), file);
        fputc('\n', file);
    }
}
