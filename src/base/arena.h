// Memory that can be rewound. All that a stage owns, Box2D's objects included, comes from its
// arena, so a snapshot is a copy of the arena's blocks. Blocks never move, so a snapshot can only
// be restored to the arena that it was taken of, and the pointers in it are then good again.
#pragma once

#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct Arena Arena;

Arena *arena_create(void);
// A part of `outer` that can have bookmarks of its own. A snapshot of either covers the whole.
Arena *arena_create_within(Arena *outer);
// Releases every block that is still in it. Those of a part pass to the whole.
void arena_destroy(Arena *arena);

// Makes `arena`, which may be NULL, the one that arena_take uses. Returns the one to go back to.
Arena *arena_enter(Arena *arena);
Arena *arena_current(void);

// Zeroed. With no current arena, it is memory that no snapshot covers.
void *arena_take(size_t count, size_t size);
void arena_release(void *memory);

// Call before changing memory that the current arena does not own but a restore must undo, such as
// a saved game. It costs nothing while there is no snapshot.
void arena_will_change(void *memory, size_t size);

// A zeroed Snapshot is empty. It may outlive its arena, and be taken again to reuse its storage.
typedef struct {
    Arena *arena;
    struct Block **blocks;
    int block_count, loan_count;
    unsigned char *bytes;
    size_t capacity;
} Snapshot;

void snapshot_take(Snapshot *snapshot, Arena *arena);
// Any number of times, and in any order with the arena's other snapshots.
void snapshot_restore(const Snapshot *snapshot);
// Lets go of the arena, and keeps the storage.
void snapshot_drop(Snapshot *snapshot);
void snapshot_free(Snapshot *snapshot);

// A copy of one arena's own blocks, without those of its parts or of what it is a part of. Unlike
// a snapshot it lives in the arena, so a simulation may keep one and still be rewound.
typedef struct Bookmark Bookmark;

Bookmark *bookmark_create(Arena *arena);
// Any number of times.
void bookmark_restore(const Bookmark *bookmark);
void bookmark_destroy(Bookmark *bookmark);

#ifdef __cplusplus
}
#endif
