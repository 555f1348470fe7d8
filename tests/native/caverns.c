#include "caverns.h"

CavernDef caverns_usual(int seed) {
    Setup setup = setup_usual(&CAVERN_RULES, seed);
    setup.options[CAVERN_STYLE] = STYLE_MAZE + seed % 3;
    return cavern_define(&setup);
}

Cavern *caverns_make(CavernDef def) {
    Cavern *cavern = cavern_create(&def);
    while (!cavern_build(cavern)) {
    }
    return cavern;
}

Tile caverns_tile(const Graph *graph, int i) {
    int span = graph->span;
    return graph_tile(graph, 1 + i / (span * span), i % span, i / span % span);
}

int caverns_tile_count(const Graph *graph) {
    return graph->count * graph->span * graph->span;
}

Cell caverns_cell(const Look *look, const Stage *stage, int x, int y) {
    Cell cell;
    look->cells(stage, (Tile){x, y}, 1, &cell);
    return cell;
}
