// What the ball's light shows of a cavern, and what is remembered of it. A Lamp owns its memory.
#pragma once

#include "map/graph.h"
#include "map/sight.h"

typedef struct {
    Sight sight;
    uint8_t light[SIGHT_SIZE][SIGHT_SIZE]; // On each of its cells that is seen.
    uint8_t *memory;                       // By graph_index: the most light that each tile has had.
    uint8_t *surfaced; // By node: it rises to 255 while any of the node is lit, and then sinks.
} Lamp;

void lamp_init(Lamp *lamp, const Graph *graph);
void lamp_free(Lamp *lamp);

// Call once a tick. `reach` is in tiles.
void lamp_shine(Lamp *lamp, Graph *graph, Place at, int reach);

// From 0 to 255, on that very tile.
static inline int lamp_light(const Lamp *lamp, Tile tile) {
    Tile eye = lamp->sight.eye;
    if (sight_share(&lamp->sight, tile) == 0) return 0;
    return lamp->light[tile.y - eye.y + SIGHT_REACH][tile.x - eye.x + SIGHT_REACH];
}
