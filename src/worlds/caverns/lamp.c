#include "worlds/caverns/lamp.h"

#include "base/arena.h"

#define CORE 1.7F // Light falls evenly from this much at the ball, and is cut off at 1.
enum { SURFACING_PER_TICK = 20, SINKING_PER_TICK = 6 };

void lamp_init(Lamp *lamp, const Graph *graph) {
    lamp->memory = arena_take(graph->count + 1, (size_t)graph->span * graph->span);
    lamp->surfaced = arena_take(graph->count + 1, 1);
}

void lamp_free(Lamp *lamp) {
    arena_release(lamp->memory);
    arena_release(lamp->surfaced);
}

// Fades the nodes that are out of sight. The low bit marks one that has risen in this tick.
static void sink(Lamp *lamp, const Graph *graph) {
    for (int node = 1; node <= graph->count; node++)
        lamp->surfaced[node] = (uint8_t)(int_max(lamp->surfaced[node] - SINKING_PER_TICK, 0) & ~1);
}

static void remember(Lamp *lamp, const Graph *graph, Tile tile, int light) {
    uint8_t *memory = &lamp->memory[graph_index(graph, tile)];
    *memory = (uint8_t)int_max(*memory, light);
    uint8_t *surfaced = &lamp->surfaced[tile.node];
    if (!(*surfaced & 1)) *surfaced = (uint8_t)int_min((*surfaced + SURFACING_PER_TICK) | 1, 255);
}

void lamp_shine(Lamp *lamp, Graph *graph, Place at, int reach) {
    reach = int_min(reach, SIGHT_REACH);
    sight_look(&lamp->sight, &graph->map, at, reach);
    sink(lamp, graph);
    for (int row = SIGHT_REACH - reach; row <= SIGHT_REACH + reach; row++) {
        for (int i = SIGHT_REACH - reach; i <= SIGHT_REACH + reach; i++) {
            VisibleTile *visible = &lamp->sight.cells[row][i];
            if (visible->share == 0) continue;
            Tile tile = {at.tile.x + i - SIGHT_REACH, at.tile.y + row - SIGHT_REACH, visible->node};
            float distance = vec2_length(place_between(at, place_centre(tile)));
            float strength = float_clamp(CORE * (1 - distance / (float)(reach - 1)), 0, 1);
            int light = lamp->light[row][i] = (uint8_t)(255 * visible->share * strength);
            if (light > 0 && tile.node > 0) remember(lamp, graph, tile, light);
        }
    }
}
