#include "worlds/caverns/look_cells.h"

#include "view/draw_list.h"
#include "worlds/caverns/gen/tiles.h"

// Out of 255.
enum {
    MEMORY_LIGHT = 160,
    MEMORY_DEPTH = 56, // What is only remembered also loses some of its colour.
    LOWER_DEPTH = 120,
    MOUTH_LIGHT = 150,
};

// Tiles from the middle of a mouth. Coming in, the passage opens between the first two, and
// daylight ends at the third.
#define OPENING_FROM 5.5F
#define OPENING_TO 2.0F
#define DAYLIGHT_TILES 5.5F

float cavern_daylight(const CavernState *state, Place ball) {
    const Graph *graph = &state->cavern->graph;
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

static bool is_level(const Graph *graph, const GraphNode *node) {
    bool level = !node->lower;
    for (Side side = 0; side < SIDE_COUNT; side++) level &= !graph->nodes[node->links[side]].lower;
    return level;
}

// The floor slopes from the middle of each node to the middle of the next.
static int depth_of(const Graph *graph, Tile tile) {
    const GraphNode *node = &graph->nodes[tile.node];
    Tile middle = cavern_middle(graph, tile.node);
    int depth = node->lower * graph->span;
    for (Side side = 0; side < SIDE_COUNT; side++) {
        int along = (tile.x - middle.x) * side_dx(side) + (tile.y - middle.y) * side_dy(side);
        if (along > 0 && node->links[side])
            depth += along * (graph->nodes[node->links[side]].lower - node->lower);
    }
    return int_clamp(depth, 0, graph->span) * LOWER_DEPTH / graph->span;
}

// `count` cells of one node, rightward from `tile`.
static void node_cells(const CavernState *state, Tile tile, int count, Cell *cells) {
    const Graph *graph = &state->cavern->graph;
    bool level = is_level(graph, &graph->nodes[tile.node]);
    int index = graph_index(graph, tile);
    for (Cell *cell = cells; cell < cells + count; cell++, index++, tile.x++) {
        *cell = (Cell){tile, graph->tiles[index]};
        int remembered = int_min(state->lamp.memory[index] * 2, 255) * MEMORY_LIGHT / 255;
        if (remembered == 0) continue;
        int light = lamp_light(&state->lamp, tile);
        cell->light = (uint8_t)(remembered + light * (255 - remembered) / 255);
        cell->depth =
            (uint8_t)((level ? 0 : depth_of(graph, tile)) + MEMORY_DEPTH * (255 - light) / 255);
    }
}

static Cell node_cell(const CavernState *state, Tile tile) {
    Cell cell;
    node_cells(state, tile, 1, &cell);
    return cell;
}

static Cell upper_or_lower(const Lamp *lamp, Cell upper, Cell lower) {
    if (lamp_light(lamp, upper.tile) > 0) return upper;
    if (lamp_light(lamp, lower.tile) > 0) return lower;
    if (lower.layers.floor == TILE_WALL && lower.light == 0) return upper;
    int risen = lamp->surfaced[lower.tile.node];
    if (upper.light == 0) return lamp->surfaced[upper.tile.node] > risen ? upper : lower;
    return dissolve(upper, lower, (float)risen / 255);
}

// Cells that all lie in one place, whose upper node is `tile`'s.
static void place_cells(const CavernState *state, Tile tile, int count, Cell *cells) {
    if (!tile.node) {
        for (int i = 0; i < count; i++) cells[i] = (Cell){.layers.floor = TILE_WALL};
        return;
    }
    node_cells(state, tile, count, cells);
    tile.node = state->cavern->graph.nodes[tile.node].twin;
    if (!tile.node) return;
    Cell lower[TERRAIN_SIZE];
    node_cells(state, tile, count, lower);
    for (int i = 0; i < count; i++) cells[i] = upper_or_lower(&state->lamp, cells[i], lower[i]);
}

// What shows at `tile`, in the Labyrinth, when `below` is what the cavern has there.
static Cell from_outside(const CavernState *state, Place ball, float daylight, Tile tile,
                         Cell below) {
    Graph *graph = &state->cavern->graph;
    VisibleTile visible = sight_at(&state->lamp.sight, tile.x, tile.y);
    bool in_sight = visible.share > 0;
    if (daylight == 0 && !(in_sight && visible.node == GRAPH_OUTSIDE)) return below;

    int mouth = graph_mouth_at(graph, tile.x, tile.y);
    Cell above = {tile, map_layers(graph->outside, tile), 255};
    if (mouth && daylight > 0.5F) {
        Cell cell = node_cell(state, (Tile){tile.x, tile.y, mouth});
        cell.light = (uint8_t)float_lerp(MOUTH_LIGHT, 255, opening(graph, ball));
        return cell;
    }
    if (in_sight && visible.node > 0) {
        Cell passage = node_cell(state, (Tile){tile.x, tile.y, visible.node});
        // What is barely glimpsed does not yet displace a room in daylight.
        float firm =
            float_max(float_min((float)lamp_light(&state->lamp, passage.tile) / MOUTH_LIGHT, 1),
                      1 - daylight);
        bool both_walls = above.layers.floor == TILE_WALL && passage.layers.floor == TILE_WALL;
        if (both_walls && daylight == 1) return above;
        return dissolve(above, passage, opening(graph, ball) * firm);
    }
    if (in_sight && daylight < 1) {
        above.light = (uint8_t)float_max(255 * (2 * daylight - 1), 255 * visible.share);
        return above;
    }
    return daylight == 1 ? above : dissolve(below, above, daylight);
}

void cavern_cells(const CavernState *state, Place ball, Tile first, int count, Cell *cells) {
    const Graph *graph = &state->cavern->graph;
    int x = floor_div(first.x - graph->corner.x, graph->span);
    int y = floor_div(first.y - graph->corner.y, graph->span);
    for (int done = 0; done < count; x++) {
        int end = int_min(graph->corner.x + (x + 1) * graph->span - first.x, count);
        place_cells(state, (Tile){first.x + done, first.y, graph_at(graph, x, y)}, end - done,
                    cells + done);
        done = end;
    }
    if (!graph->outside) return;
    float daylight = cavern_daylight(state, ball);
    for (int i = 0; i < count; i++)
        cells[i] = from_outside(state, ball, daylight, (Tile){first.x + i, first.y}, cells[i]);
}
