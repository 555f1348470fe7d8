// The layout store as bytes, a square of chunks at a time, so that play in one corner of a large
// labyrinth rewrites only that corner. Region (0, 0) has the origin at its centre.
#pragma once

#include "base/bytes.h"
#include "worlds/labyrinth/gen/layout_store.h"

enum { REGION_CHUNKS = 16, REGION_AREA = REGION_CHUNKS * REGION_CHUNKS };

typedef struct {
    int32_t x, y;
} RegionAt;

RegionAt region_of(ChunkAt chunk);

// Packs every chunk that the store has there, and clears their `changed`.
void region_write(Pack *pack, LayoutStore *layouts, RegionAt at);

// Adds a region's chunks to the store: all of them, or none if `pack` fails. It fails unless the
// region takes all its bytes, its chunks are new, and each door meets a door.
RegionAt region_read(Pack *pack, LayoutStore *layouts);
