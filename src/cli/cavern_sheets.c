#include "cli/cavern_sheets.h"

#include "cli/sheet.h"

enum { GUTTER_TILES = 4 };

// Copies one level onto `sheet`, `left` tiles from its edge.
static void copy_level(Grid *sheet, Graph *graph, bool lower, int left) {
    Bounds bounds = graph_bounds(graph);
    for (int node = 1; node <= graph->count; node++) {
        if (graph->nodes[node].lower != lower) continue;
        for (int i = 0; i < graph->span * graph->span; i++) {
            Tile tile = graph_tile(graph, node, i % graph->span, i / graph->span);
            grid_set(sheet, left + tile.x - bounds.x, tile.y - bounds.y,
                     map_kind(&graph->map, tile));
        }
    }
}

bool cavern_sheets_write(Graph *graph, const char *png) {
    Bounds bounds = graph_bounds(graph);
    int levels = 1;
    for (int node = 1; node <= graph->count; node++)
        if (graph->nodes[node].lower) levels = 2;

    Grid sheet;
    if (png) {
        int pitch = bounds.width + GUTTER_TILES;
        grid_init(&sheet, levels * pitch - GUTTER_TILES, bounds.height, TILE_VOID);
        for (int level = 0; level < levels; level++)
            copy_level(&sheet, graph, level, level * pitch);
        bool written = sheet_write_png(&sheet, NULL, (Tile){0}, png);
        grid_free(&sheet);
        if (!written) return false;
    }
    for (int level = 0; level < levels; level++) {
        grid_init(&sheet, bounds.width, bounds.height, TILE_VOID);
        copy_level(&sheet, graph, level, 0);
        if (level > 0) putchar('\n');
        sheet_print(&sheet, stdout);
        grid_free(&sheet);
    }
    return true;
}
