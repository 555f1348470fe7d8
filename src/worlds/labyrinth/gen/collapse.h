// Lays out a chunk by Wave Function Collapse: first each room's doors, then its template. It
// cannot fail, allocates nothing, and creates no other chunk.
#pragma once

#include "worlds/labyrinth/gen/layout_store.h"
#include "worlds/labyrinth/gen/templates.h"

typedef struct {
    uint8_t doors[CHUNK_AREA];
    uint8_t orientations[CHUNK_AREA];
    int16_t templates[CHUNK_AREA]; // Indices into the set, or -1 for a stand-in.
} Collapsed;

// The doors along a border are those of the chunk across it if `layouts` has that, and otherwise
// come from the seed and the border. `difficulty` is as in a Maze.
void collapse_chunk(uint64_t seed, int difficulty, ChunkAt at, const TemplateSet *templates,
                    LayoutStore *layouts, Collapsed *out);
