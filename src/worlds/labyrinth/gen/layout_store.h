// Every chunk that has been collapsed, and the marks that the player has left on it. This is the
// part of the Labyrinth that is saved: a layout found here always wins over a new collapse.
#pragma once

#include "worlds/labyrinth/gen/room.h"
#include "worlds/labyrinth/gen/template.h"

enum {
    LAYOUT_MAX_CHUNKS = 12288,
    LAYOUT_MAX_NAMES = 1024,
    ROOM_MAX_TAKEN = TEMPLATE_MAX_GOLD,
};

typedef struct {
    uint8_t doors : 4;       // A mask of side_bit.
    uint8_t orientation : 3; // Quarter turns clockwise, plus 4 if mirrored left to right first.
    uint16_t name;           // Its template's, as an index into the store's names.
} RoomLayout;

typedef struct {
    ChunkAt at;
    RoomLayout rooms[CHUNK_AREA]; // By room_index, as are the marks below.
    uint64_t seen, lit, solved;
    // The tiles whose gold is gone, each as its taken_mark. Zeros fill the rest.
    uint8_t taken[CHUNK_AREA][ROOM_MAX_TAKEN];
    bool gate_cleared;
    bool changed; // Set by every change, and cleared by whoever saves it.
} Chunk;

static inline uint8_t taken_mark(RoomCell cell) {
    return (uint8_t)(1 + cell.y * ROOM_TILES + cell.x);
}

typedef struct LayoutStore LayoutStore;

LayoutStore *layouts_create(void);
void layouts_destroy(LayoutStore *layouts);

// NULL if the chunk has not been collapsed. A chunk never moves in memory.
Chunk *layouts_find(LayoutStore *layouts, ChunkAt at);

// A chunk for the caller to fill, all zero but `at`, or NULL if the store is full or has it
// already.
Chunk *layouts_add(LayoutStore *layouts, ChunkAt at);

// Call before leaving a mark on a chunk, so that it is saved, and so that a snapshot can undo it.
void layouts_change(const LayoutStore *layouts, Chunk *chunk);

int layouts_count(const LayoutStore *layouts);
Chunk *layouts_chunk(LayoutStore *layouts, int index);

// The index of a template's name, which is added if it is new. -1 if there is no room for it.
int layouts_intern(LayoutStore *layouts, const char *name);

// Empty if there is no such name.
const char *layouts_name(const LayoutStore *layouts, int index);
