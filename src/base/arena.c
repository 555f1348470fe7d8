#include "base/arena.h"

#include <assert.h>
#include <stdalign.h>
#include <string.h>

#include "base/memory.h"

// A block outlives its release for as long as a snapshot or a bookmark holds it.
typedef struct Block {
    Arena *arena; // The whole one.
    size_t size;  // That a copy must take.
    int index;    // In its arena's list, while it is there.
    int holders;  // That list, and each snapshot.
    // A snapshot's copy begins here.
    Arena *owner;  // The part that took it. NULL for what no bookmark covers.
    int bookmarks; // That hold it, which keeps it in the list.
    bool released;
    alignas(max_align_t) unsigned char bytes[];
} Block;

#define BLOCK_STATE(block) ((unsigned char *)(block) + offsetof(Block, owner))
#define BLOCK_STATE_SIZE(block) (offsetof(Block, bytes) - offsetof(Block, owner) + (block)->size)

// Outside memory that has changed since there have been snapshots.
typedef struct {
    void *memory;
    size_t size;
    void *original;
} Loan;

struct Arena {
    Arena *whole; // Itself, unless it is a part. The rest is kept only by the whole.
    Block **blocks;
    int block_count, block_capacity;
    Loan *loans;
    int loan_count;
    int snapshots;
    bool destroyed;
};

static Arena *current;

static void *resize(void *memory, size_t size) {
    void *resized = realloc(memory, size > 0 ? size : 1);
    if (!resized) abort();
    return resized;
}

static void let_go(Block *block) {
    if (--block->holders == 0) free(block);
}

static void enlist(Arena *arena, Block *block) {
    if (arena->block_count == arena->block_capacity) {
        arena->block_capacity = 2 * arena->block_capacity + 32;
        arena->blocks = resize(arena->blocks, arena->block_capacity * sizeof(Block *));
    }
    block->index = arena->block_count++;
    arena->blocks[block->index] = block;
    block->holders++;
}

static void empty(Arena *arena) {
    while (arena->block_count > 0) let_go(arena->blocks[--arena->block_count]);
}

// Frees what only snapshots needed.
static void tidy(Arena *arena) {
    if (arena->snapshots > 0) return;
    while (arena->loan_count > 0) free(arena->loans[--arena->loan_count].original);
    if (!arena->destroyed) return;
    free(arena->blocks);
    free(arena->loans);
    free(arena);
}

Arena *arena_create(void) {
    Arena *arena = memory_take(1, sizeof(Arena));
    return arena->whole = arena;
}

static Block *block_of(const void *memory) {
    return (Block *)((unsigned char *)memory - offsetof(Block, bytes));
}

static void *take(Arena *whole, Arena *owner, size_t size) {
    Block *block = memory_take(1, sizeof(Block) + size);
    block->arena = whole;
    block->owner = owner;
    block->size = size;
    if (whole) enlist(whole, block);
    return block->bytes;
}

Arena *arena_create_within(Arena *outer) {
    Arena *arena = take(outer->whole, NULL, sizeof(Arena));
    arena->whole = outer->whole;
    return arena;
}

void arena_destroy(Arena *arena) {
    Arena *whole = arena->whole;
    if (whole != arena) {
        for (int i = 0; i < whole->block_count; i++)
            if (whole->blocks[i]->owner == arena) whole->blocks[i]->owner = whole;
        arena_release(arena);
        return;
    }
    empty(arena);
    arena->destroyed = true;
    tidy(arena);
}

Arena *arena_enter(Arena *arena) {
    Arena *before = current;
    current = arena;
    return before;
}

Arena *arena_current(void) {
    return current;
}

void *arena_take(size_t count, size_t size) {
    return take(current ? current->whole : NULL, current, count * size);
}

static void unlist_if_unused(Block *block) {
    if (!block->released || block->bookmarks > 0) return;
    Arena *arena = block->arena;
    assert(arena->blocks[block->index] == block);
    Block *last = arena->blocks[--arena->block_count];
    last->index = block->index;
    arena->blocks[last->index] = last;
    let_go(block);
}

void arena_release(void *memory) {
    if (!memory) return;
    Block *block = block_of(memory);
    block->released = true;
    if (block->arena)
        unlist_if_unused(block);
    else
        free(block);
}

void arena_will_change(void *memory, size_t size) {
    Arena *arena = current ? current->whole : NULL;
    if (!arena || arena->snapshots == 0) return;
    for (int i = 0; i < arena->loan_count; i++)
        if (arena->loans[i].memory == memory) return;
    arena->loans = resize(arena->loans, (arena->loan_count + 1) * sizeof(Loan));
    arena->loans[arena->loan_count++] =
        (Loan){memory, size, memcpy(memory_take(1, size), memory, size)};
}

void snapshot_take(Snapshot *snapshot, Arena *arena) {
    arena = arena->whole;
    arena->snapshots++;
    snapshot_drop(snapshot);
    size_t size = 0;
    for (int i = 0; i < arena->block_count; i++) size += BLOCK_STATE_SIZE(arena->blocks[i]);
    for (int i = 0; i < arena->loan_count; i++) size += arena->loans[i].size;
    if (size > snapshot->capacity) {
        snapshot->capacity = size + size / 4;
        snapshot->bytes = resize(snapshot->bytes, snapshot->capacity);
    }
    snapshot->arena = arena;
    snapshot->blocks = resize(snapshot->blocks, arena->block_count * sizeof(Block *));
    snapshot->block_count = arena->block_count;
    snapshot->loan_count = arena->loan_count;

    unsigned char *next = snapshot->bytes;
    for (int i = 0; i < arena->block_count; i++) {
        Block *block = snapshot->blocks[i] = arena->blocks[i];
        block->holders++;
        memcpy(next, BLOCK_STATE(block), BLOCK_STATE_SIZE(block));
        next += BLOCK_STATE_SIZE(block);
    }
    for (int i = 0; i < arena->loan_count; i++) {
        const Loan *loan = &arena->loans[i];
        memcpy(next, loan->memory, loan->size);
        next += loan->size;
    }
}

void snapshot_restore(const Snapshot *snapshot) {
    Arena *arena = snapshot->arena;
    assert(arena && !arena->destroyed);
    empty(arena);
    const unsigned char *next = snapshot->bytes;
    for (int i = 0; i < snapshot->block_count; i++) {
        Block *block = snapshot->blocks[i];
        enlist(arena, block);
        memcpy(BLOCK_STATE(block), next, BLOCK_STATE_SIZE(block));
        next += BLOCK_STATE_SIZE(block);
    }
    for (int i = 0; i < arena->loan_count; i++) {
        const Loan *loan = &arena->loans[i];
        bool copied = i < snapshot->loan_count;
        memcpy(loan->memory, copied ? next : loan->original, loan->size);
        if (copied) next += loan->size;
    }
}

void snapshot_drop(Snapshot *snapshot) {
    Arena *arena = snapshot->arena;
    if (!arena) return;
    while (snapshot->block_count > 0) let_go(snapshot->blocks[--snapshot->block_count]);
    snapshot->arena = NULL;
    arena->snapshots--;
    tidy(arena);
}

void snapshot_free(Snapshot *snapshot) {
    snapshot_drop(snapshot);
    free(snapshot->blocks);
    free(snapshot->bytes);
    *snapshot = (Snapshot){0};
}

struct Bookmark {
    Arena *arena;
    int block_count;
    Block *blocks[]; // Their bytes follow.
};

static bool belongs_to(const Block *block, const Arena *arena) {
    return block->owner == arena && !block->released;
}

Bookmark *bookmark_create(Arena *arena) {
    Arena *whole = arena->whole;
    int count = 0;
    size_t size = sizeof(Bookmark);
    for (int i = 0; i < whole->block_count; i++) {
        if (!belongs_to(whole->blocks[i], arena)) continue;
        count++;
        size += sizeof(Block *) + whole->blocks[i]->size;
    }
    Bookmark *bookmark = take(whole, NULL, size);
    block_of(bookmark)->size = 0; // It never changes, so a snapshot need only hold it.
    bookmark->arena = arena;
    unsigned char *next = (unsigned char *)(bookmark->blocks + count);
    for (int i = 0; i < whole->block_count; i++) {
        Block *block = whole->blocks[i];
        if (!belongs_to(block, arena)) continue;
        bookmark->blocks[bookmark->block_count++] = block;
        block->bookmarks++;
        memcpy(next, block->bytes, block->size);
        next += block->size;
    }
    return bookmark;
}

void bookmark_restore(const Bookmark *bookmark) {
    Arena *whole = bookmark->arena->whole;
    for (int i = whole->block_count - 1; i >= 0; i--)
        if (belongs_to(whole->blocks[i], bookmark->arena)) arena_release(whole->blocks[i]->bytes);
    const unsigned char *next = (const unsigned char *)(bookmark->blocks + bookmark->block_count);
    for (int i = 0; i < bookmark->block_count; i++) {
        Block *block = bookmark->blocks[i];
        block->released = false;
        memcpy(block->bytes, next, block->size);
        next += block->size;
    }
}

void bookmark_destroy(Bookmark *bookmark) {
    for (int i = 0; i < bookmark->block_count; i++) {
        bookmark->blocks[i]->bookmarks--;
        unlist_if_unused(bookmark->blocks[i]);
    }
    arena_release(bookmark);
}
