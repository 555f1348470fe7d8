#include "view/cavern_cells.h"

#include "sim/cavern.h"

// Out of 255.
enum {
    MEMORY_LIGHT = 74,
    MEMORY_DEPTH = 60, // What is only remembered also loses some of its colour.
    LOWER_DEPTH = 150,
};

#define DAYLIGHT_TILES 4.5F

float cavern_daylight(const Stage *stage) {
    const Graph *graph = &((const Delve *)stage->state)->cavern->graph;
    Place ball = stage->ball.mover.place;
    float daylight = ball.tile.node == GRAPH_OUTSIDE;
    for (const Mouth *mouth = graph->mouths; mouth < graph->mouths + MOUTH_COUNT; mouth++) {
        if (!mouth->open || mouth->tile.node != ball.tile.node) continue;
        Vec2 out = place_between(ball, place_centre(mouth->tile));
        float inside = out.x * (float)side_dx(mouth->out) + out.y * (float)side_dy(mouth->out);
        daylight = float_clamp(1 - inside / DAYLIGHT_TILES, 0, 1);
    }
    return daylight;
}

// The floor slopes from the middle of each node to the middle of the next.
static int depth_of(const Graph *graph, Tile tile) {
    const GraphNode *node = &graph->nodes[tile.node];
    Tile middle = graph_tile(graph, tile.node, graph->span / 2, graph->span / 2);
    int depth = node->lower * graph->span;
    for (Side side = 0; side < SIDE_COUNT; side++) {
        int along = (tile.x - middle.x) * side_dx(side) + (tile.y - middle.y) * side_dy(side);
        if (along > 0 && node->links[side])
            depth += along * (graph->nodes[node->links[side]].lower - node->lower);
    }
    return int_clamp(depth, 0, graph->span) * LOWER_DEPTH / graph->span;
}

static Cell node_cell(const Delve *delve, Tile tile) {
    const Graph *graph = &delve->cavern->graph;
    int index = graph_index(graph, tile);
    Cell cell = {tile, (TileKind)graph->kinds[index]};
    int remembered = int_min(delve->lamp.memory[index] * 2, 255) * MEMORY_LIGHT / 255;
    if (remembered == 0) return cell;
    int light = lamp_light(&delve->lamp, tile);
    cell.light = (uint8_t)(remembered + light * (255 - remembered) / 255);
    cell.depth = (uint8_t)(depth_of(graph, tile) + MEMORY_DEPTH * (255 - light) / 255);
    return cell;
}

static Cell underground_cell(const Delve *delve, int x, int y) {
    const Graph *graph = &delve->cavern->graph;
    int node = graph_at(graph, floor_div(x - graph->corner.x, graph->span),
                        floor_div(y - graph->corner.y, graph->span));
    if (!node) return (Cell){.kind = TILE_WALL};
    Cell upper = node_cell(delve, (Tile){x, y, node});
    int twin = graph->nodes[node].twin;
    if (!twin) return upper;

    Cell lower = node_cell(delve, (Tile){x, y, twin});
    if (lamp_light(&delve->lamp, upper.tile) > 0) return upper;
    if (lamp_light(&delve->lamp, lower.tile) > 0) return lower;
    if (lower.kind == TILE_WALL && lower.light == 0) return upper;
    // One gives way to the other through black.
    int balance = upper.light > 0 ? 2 * delve->lamp.surfaced[twin] - 255 : 255;
    if (upper.light == 0 && delve->lamp.surfaced[node] > delve->lamp.surfaced[twin]) return upper;
    Cell cell = balance > 0 ? lower : upper;
    cell.light = (uint8_t)(cell.light * int_abs(balance) / 255);
    return cell;
}

Cell cavern_cell(const Stage *stage, int x, int y) {
    return underground_cell(stage->state, x, y);
}
