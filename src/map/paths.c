#include "map/paths.h"

#include <string.h>

#include "base/arena.h"

void paths_init(PathMap *paths, int capacity) {
    int slots = int_power_of_two(2 * capacity);
    *paths = (PathMap){.steps = arena_take(capacity, sizeof(PathStep)),
                       .capacity = capacity,
                       .index = arena_take(slots, sizeof(int32_t)),
                       .index_mask = slots - 1,
                       .frontier = arena_take(capacity, sizeof(int32_t))};
}

void paths_free(PathMap *paths) {
    arena_release(paths->steps);
    arena_release(paths->index);
    arena_release(paths->frontier);
    *paths = (PathMap){0};
}

static int open_tiles_cost_one(void *context, TileMap *map, Tile tile) {
    (void)context;
    return tile_is_open(map_kind(map, tile)) ? 1 : PATH_BLOCKED;
}

// The slot that holds `tile`, or the empty one where it belongs.
static int32_t *index_slot(const PathMap *paths, Tile tile) {
    uint32_t hash = (uint32_t)tile.x * 0x9E3779B1U + (uint32_t)tile.y * 0x85EBCA77U +
                    (uint32_t)tile.node * 0xC2B2AE3DU;
    for (uint32_t i = hash ^ hash >> 15;; i++) {
        int32_t *slot = &paths->index[i & (uint32_t)paths->index_mask];
        if (*slot == 0 || tile_equal(paths->steps[*slot - 1].tile, tile)) return slot;
    }
}

// Ties go to the step met first, so that every build settles tiles in one order.
static bool is_nearer(const PathMap *paths, int a, int b) {
    int difference = paths->steps[a].distance - paths->steps[b].distance;
    return difference != 0 ? difference < 0 : a < b;
}

static void frontier_push(PathMap *paths, int step) {
    int32_t *heap = paths->frontier;
    int i = paths->frontier_count++;
    for (; i > 0 && is_nearer(paths, step, heap[(i - 1) / 2]); i = (i - 1) / 2)
        heap[i] = heap[(i - 1) / 2];
    heap[i] = step;
}

static int frontier_pop(PathMap *paths) {
    int32_t *heap = paths->frontier;
    int nearest = heap[0];
    int count = --paths->frontier_count;
    int sinking = heap[count];
    int i = 0;
    for (int child = 1; child < count; i = child, child = 2 * i + 1) {
        if (child + 1 < count && is_nearer(paths, heap[child + 1], heap[child])) child++;
        if (!is_nearer(paths, heap[child], sinking)) break;
        heap[i] = heap[child];
    }
    heap[i] = sinking;
    return nearest;
}

static void meet(PathMap *paths, int32_t *slot, PathStep step) {
    if (paths->count == paths->capacity) return;
    paths->steps[paths->count] = step;
    frontier_push(paths, paths->count);
    *slot = ++paths->count;
}

void paths_begin(PathMap *paths, TileMap *map, Tile source, PathCost *cost, void *context) {
    if (paths->count > 0) memset(paths->index, 0, (paths->index_mask + 1) * sizeof(int32_t));
    paths->map = map;
    paths->cost = cost ? cost : open_tiles_cost_one;
    paths->gate = NULL;
    paths->context = context;
    paths->count = paths->frontier_count = 0;
    paths_join(paths, source, 0);
}

void paths_join(PathMap *paths, Tile tile, int distance) {
    int32_t *slot = index_slot(paths, tile);
    if (*slot == 0) meet(paths, slot, (PathStep){tile, distance, SIDE_COUNT});
}

// A tile costs the same from every side, so the first way to meet it is the cheapest.
const PathStep *paths_advance(PathMap *paths) {
    if (paths->frontier_count == 0) return NULL;
    const PathStep *settled = &paths->steps[frontier_pop(paths)];
    for (Side side = 0; side < SIDE_COUNT; side++) {
        Tile next = map_step(paths->map, settled->tile, side);
        int32_t *slot = index_slot(paths, next);
        if (*slot != 0 || (paths->gate && !paths->gate(paths->context, settled->tile, next, side)))
            continue;
        int cost = paths->cost(paths->context, paths->map, next);
        if (cost != PATH_BLOCKED)
            meet(paths, slot, (PathStep){next, settled->distance + cost, side_opposite(side)});
    }
    return settled;
}

const PathStep *paths_fill(PathMap *paths) {
    const PathStep *farthest = NULL;
    for (const PathStep *step; (step = paths_advance(paths));) farthest = step;
    return farthest;
}

const PathStep *paths_reach(PathMap *paths, Tile goal) {
    while (!paths_find(paths, goal) && paths_advance(paths)) {
    }
    return paths_find(paths, goal);
}

const PathStep *paths_find(const PathMap *paths, Tile tile) {
    int32_t found = *index_slot(paths, tile);
    return found ? &paths->steps[found - 1] : NULL;
}

const PathStep *paths_follow(const PathMap *paths, const PathStep *step) {
    if (step->toward == SIDE_COUNT) return NULL;
    return paths_find(paths, map_step(paths->map, step->tile, step->toward));
}
