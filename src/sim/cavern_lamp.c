#include "sim/cavern_lamp.h"

#include "base/memory.h"

#define CORE 1.7F // Light falls evenly from this much at the ball, and is cut off at 1.
enum { SURFACING_PER_TICK = 20, SINKING_PER_TICK = 6 };

void lamp_init(Lamp *lamp, const Graph *graph, int reach) {
    lamp->reach = int_min(reach, SIGHT_REACH);
    lamp->memory = memory_take(graph->count + 1, (size_t)graph->span * graph->span);
    lamp->surfaced = memory_take(graph->count + 1, 1);
}

void lamp_free(Lamp *lamp) {
    free(lamp->memory);
    free(lamp->surfaced);
}

int lamp_light(const Lamp *lamp, Tile tile) {
    float share = sight_share(&lamp->sight, tile);
    if (share == 0) return 0;
    float distance = vec2_length(place_between(lamp->at, place_centre(tile)));
    return (int)(255 * share * float_clamp(CORE * (1 - distance / (float)(lamp->reach - 1)), 0, 1));
}

void lamp_shine(Lamp *lamp, Graph *graph, Place at) {
    lamp->at = at;
    sight_look(&lamp->sight, &graph->map, at, lamp->reach);
    // The low bit marks a node that has risen in this tick.
    for (int node = 1; node <= graph->count; node++)
        lamp->surfaced[node] = (uint8_t)(int_max(lamp->surfaced[node] - SINKING_PER_TICK, 0) & ~1);

    for (int y = at.tile.y - lamp->reach; y <= at.tile.y + lamp->reach; y++) {
        for (int x = at.tile.x - lamp->reach; x <= at.tile.x + lamp->reach; x++) {
            Tile tile = {x, y, sight_at(&lamp->sight, x, y).node};
            int light = tile.node > 0 ? lamp_light(lamp, tile) : 0;
            if (light == 0) continue;
            uint8_t *memory = &lamp->memory[graph_index(graph, tile)];
            *memory = (uint8_t)int_max(*memory, light);
            uint8_t *surfaced = &lamp->surfaced[tile.node];
            if (!(*surfaced & 1))
                *surfaced = (uint8_t)int_min((*surfaced + SURFACING_PER_TICK) | 1, 255);
        }
    }
}
