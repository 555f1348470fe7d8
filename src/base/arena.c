#include "base/arena.h"

#include <assert.h>
#include <stdalign.h>
#include <stdbool.h>
#include <string.h>

#include "base/memory.h"

// A block outlives its release for as long as a snapshot holds it.
typedef struct Block {
    Arena *arena;
    size_t size;
    int index;   // In its arena's list, while it is there.
    int holders; // That list, and each snapshot.
    alignas(max_align_t) unsigned char bytes[];
} Block;

// Outside memory that has changed since there have been snapshots.
typedef struct {
    void *memory;
    size_t size;
    void *original;
} Loan;

struct Arena {
    Block **blocks;
    int block_count, block_capacity;
    Loan *loans;
    int loan_count;
    int snapshots;
    bool destroyed;
};

static Arena *current;

static void *resize(void *memory, size_t size) {
    memory = realloc(memory, size > 0 ? size : 1);
    if (!memory) abort();
    return memory;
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
    return memory_take(1, sizeof(Arena));
}

void arena_destroy(Arena *arena) {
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
    Block *block = memory_take(1, sizeof(Block) + count * size);
    block->arena = current;
    block->size = count * size;
    if (current) enlist(current, block);
    return block->bytes;
}

void arena_release(void *memory) {
    if (!memory) return;
    Block *block = (Block *)((unsigned char *)memory - offsetof(Block, bytes));
    Arena *arena = block->arena;
    if (!arena) {
        free(block);
        return;
    }
    assert(arena->blocks[block->index] == block);
    Block *last = arena->blocks[--arena->block_count];
    last->index = block->index;
    arena->blocks[last->index] = last;
    let_go(block);
}

void arena_will_change(void *memory, size_t size) {
    if (!current || current->snapshots == 0) return;
    for (int i = 0; i < current->loan_count; i++)
        if (current->loans[i].memory == memory) return;
    current->loans = resize(current->loans, (current->loan_count + 1) * sizeof(Loan));
    current->loans[current->loan_count++] =
        (Loan){memory, size, memcpy(memory_take(1, size), memory, size)};
}

void snapshot_take(Snapshot *snapshot, Arena *arena) {
    arena->snapshots++;
    snapshot_drop(snapshot);
    size_t size = 0;
    for (int i = 0; i < arena->block_count; i++) size += arena->blocks[i]->size;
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
        memcpy(next, block->bytes, block->size);
        next += block->size;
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
        memcpy(block->bytes, next, block->size);
        next += block->size;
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
