#include "view/cavern_cells.h"

#include "gen/cavern_tiles.h"

// Out of 255.
enum {
    MEMORY_LIGHT = 118,
    MEMORY_DEPTH = 70, // What is only remembered also loses some of its colour.
    LOWER_DEPTH = 130,
    MOUTH_LIGHT = 150,
};

// Tiles from the middle of a mouth. Coming in, the passage opens between the first two, and
// daylight ends at the third.
#define OPENING_FROM 5.5F
#define OPENING_TO 2.0F
#define DAYLIGHT_TILES 5.5F

float cavern_daylight(const Delve *delve, Place ball) {
    const Graph *graph = &delve->cavern->graph;
    float daylight = ball.tile.node == GRAPH_OUTSIDE;
    for (const Mouth *mouth = graph->mouths; mouth < graph->mouths + MOUTH_COUNT; mouth++) {
        if (!mouth->open || mouth->tile.node != ball.tile.node) continue;
        float inside =
            vec2_dot(place_between(ball, place_centre(mouth->tile)), side_vector(mouth->out));
        // It is gone by the porch's door, however short the porch.
        Tile door = cavern_porch_door(graph, ball.tile.node, mouth->out);
        float length =
            (float)int_abs(side_dx(mouth->out) ? door.x - mouth->tile.x : door.y - mouth->tile.y);
        daylight = float_clamp(1 - inside / float_min(DAYLIGHT_TILES, length), 0, 1);
    }
    return daylight;
}

// From 0 to 1: how far the passage has replaced the rooms that lie over it.
static float opening(const Graph *graph, Place ball) {
    if (ball.tile.node != GRAPH_OUTSIDE) return 1;
    float nearest = OPENING_FROM;
    for (const Mouth *mouth = graph->mouths; mouth < graph->mouths + MOUTH_COUNT; mouth++)
        if (mouth->open)
            nearest =
                float_min(nearest, vec2_length(place_between(ball, place_centre(mouth->tile))));
    return float_min((OPENING_FROM - nearest) / (OPENING_FROM - OPENING_TO), 1);
}

// One gives way to the other through black, as `share` goes from 0 to 1.
static Cell dissolve(Cell from, Cell to, float share) {
    Cell cell = share > 0.5F ? to : from;
    cell.light = (uint8_t)((float)cell.light * fabsf(2 * share - 1));
    return cell;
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
    const uint8_t *surfaced = delve->lamp.surfaced;
    if (upper.light == 0) return surfaced[node] > surfaced[twin] ? upper : lower;
    return dissolve(upper, lower, (float)surfaced[twin] / 255);
}

Cell cavern_cell(const Delve *delve, Place ball, int x, int y) {
    Graph *graph = &delve->cavern->graph;
    if (!graph->outside) return underground_cell(delve, x, y);
    Tile tile = {x, y, GRAPH_OUTSIDE};
    Glimpse glimpse = sight_at(&delve->lamp.sight, x, y);
    int mouth = graph_mouth_at(graph, x, y);
    float daylight = cavern_daylight(delve, ball);
    bool in_sight = glimpse.share > 0;
    if (daylight == 0 && !(in_sight && glimpse.node == GRAPH_OUTSIDE))
        return underground_cell(delve, x, y);

    Cell above = {tile, map_kind(graph->outside, tile), 255};
    if (mouth && daylight > 0.5F) {
        Cell cell = node_cell(delve, (Tile){x, y, mouth});
        cell.light = (uint8_t)float_lerp(MOUTH_LIGHT, 255, opening(graph, ball));
        return cell;
    }
    if (in_sight && glimpse.node > 0) {
        Cell passage = node_cell(delve, (Tile){x, y, glimpse.node});
        // What is barely glimpsed does not yet displace a room in daylight.
        float firm =
            float_max(float_min((float)lamp_light(&delve->lamp, passage.tile) / MOUTH_LIGHT, 1),
                      1 - daylight);
        bool both_walls = above.kind == TILE_WALL && passage.kind == TILE_WALL;
        if (both_walls && daylight == 1) return above;
        return dissolve(above, passage, opening(graph, ball) * firm);
    }
    if (in_sight && daylight < 1) {
        above.light = (uint8_t)float_max(255 * (2 * daylight - 1), 255 * glimpse.share);
        return above;
    }
    return daylight == 1 ? above : dissolve(underground_cell(delve, x, y), above, daylight);
}
