#include "worlds/labyrinth/gen/layout_store.h"

#include <string.h>

#include "base/arena.h"
#include "base/hash.h"

enum { INDEX_SLOTS = 16384 };

struct LayoutStore {
    Arena *arena; // That it was made in. A saved one has none.
    Chunk *chunks[LAYOUT_MAX_CHUNKS];
    int count;
    uint16_t index[INDEX_SLOTS]; // An open-addressed table of 1 + each chunk's place in `chunks`.
    char names[LAYOUT_MAX_NAMES][TEMPLATE_NAME_SIZE];
    int name_count;
};

LayoutStore *layouts_create(void) {
    LayoutStore *layouts = arena_take(1, sizeof(LayoutStore));
    layouts->arena = arena_current();
    return layouts;
}

void layouts_destroy(LayoutStore *layouts) {
    for (int i = 0; layouts && i < layouts->count; i++) arena_release(layouts->chunks[i]);
    arena_release(layouts);
}

// The slot that holds the chunk, or the empty one where it belongs.
static uint16_t *index_slot(LayoutStore *layouts, ChunkAt at) {
    for (uint32_t i = (uint32_t)hash_point(0, at.x, at.y);; i++) {
        uint16_t *slot = &layouts->index[i % INDEX_SLOTS];
        if (*slot == 0 || chunk_equal(layouts->chunks[*slot - 1]->at, at)) return slot;
    }
}

Chunk *layouts_find(LayoutStore *layouts, ChunkAt at) {
    int found = *index_slot(layouts, at);
    return found ? layouts->chunks[found - 1] : NULL;
}

Chunk *layouts_add(LayoutStore *layouts, ChunkAt at) {
    uint16_t *slot = index_slot(layouts, at);
    if (*slot != 0 || layouts->count == LAYOUT_MAX_CHUNKS) return NULL;
    Arena *outer = arena_enter(layouts->arena);
    Chunk *chunk = layouts->chunks[layouts->count] = arena_take(1, sizeof(Chunk));
    arena_enter(outer);
    *slot = (uint16_t)++layouts->count;
    chunk->at = at;
    return chunk;
}

void layouts_change(const LayoutStore *layouts, Chunk *chunk) {
    if (!layouts->arena) arena_will_change(chunk, sizeof *chunk);
    chunk->changed = true;
}

int layouts_count(const LayoutStore *layouts) {
    return layouts->count;
}

Chunk *layouts_chunk(LayoutStore *layouts, int index) {
    return layouts->chunks[index];
}

int layouts_intern(LayoutStore *layouts, const char *name) {
    for (int i = 0; i < layouts->name_count; i++)
        if (strcmp(layouts->names[i], name) == 0) return i;
    size_t size = strlen(name) + 1;
    if (layouts->name_count == LAYOUT_MAX_NAMES || size > TEMPLATE_NAME_SIZE) return -1;
    memcpy(layouts->names[layouts->name_count], name, size);
    return layouts->name_count++;
}

const char *layouts_name(const LayoutStore *layouts, int index) {
    return index >= 0 && index < layouts->name_count ? layouts->names[index] : "";
}
