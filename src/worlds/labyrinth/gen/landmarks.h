// What the seed alone decides about a chunk, whatever the templates: its ring, its difficulty,
// and which of its rooms hold lanterns and the gate. None of it needs the chunk to be collapsed.
#pragma once

#include "worlds/labyrinth/gen/room.h"

// 1 for the four chunks that touch the origin, 2 for those around them, and so on.
int chunk_ring(ChunkAt chunk);

// From 1 to 3.
int chunk_difficulty(uint64_t seed, ChunkAt chunk);

// A bit for each room_index that has a lantern. Room (0, 0) always has one.
uint64_t chunk_lanterns(uint64_t seed, ChunkAt chunk);

static inline bool room_has_lantern(uint64_t seed, RoomAt room) {
    return chunk_lanterns(seed, chunk_of(room)) & room_bit(room);
}

typedef struct {
    RoomAt room;
    TileKind kind; // TILE_GATE_WELL, TILE_GATE_VAULT or TILE_GATE_CAVERN.
} Gate;

Gate chunk_gate(uint64_t seed, ChunkAt chunk);

// The first three gates have roads: from the origin, a shortest way to each is kept open. Adds the
// doors that they need in `chunk` to `doors`, which is by room_index.
void chunk_roads(uint64_t seed, ChunkAt chunk, uint8_t doors[CHUNK_AREA]);
