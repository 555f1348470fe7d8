#include "worlds/labyrinth/gen/landmarks.h"

#include "base/random.h"

enum {
    EASIER_CHUNK_PERCENT = 18,
    LANTERN_PLAY = 2, // Rooms by which a lantern may stray from its lattice, across and down.
    GATE_KINDS = TILE_GATE_CLEARED - TILE_GATE_WELL,
};

int chunk_ring(ChunkAt chunk) {
    return int_max(chunk.x < 0 ? -chunk.x : chunk.x + 1, chunk.y < 0 ? -chunk.y : chunk.y + 1);
}

int chunk_difficulty(uint64_t seed, ChunkAt chunk) {
    Random random = random_stream(seed, chunk.x, chunk.y, "difficulty");
    int ring = chunk_ring(chunk);
    // The third ring is where medium gives way to hard.
    int difficulty = ring == 3 ? random_between(&random, 2, 3) : int_min(ring, 3);
    return int_max(difficulty - random_percent(&random, EASIER_CHUNK_PERCENT), 1);
}

// The gates of the first ring lie along a spiral, 5, 7, 8 and 12 rooms from the origin, so that
// the arrow leads from each to the next and the first three are one of each kind.
static Gate first_ring_gate(uint64_t seed, int which) {
    static const int8_t SPIRAL[4][2] = {{1, 4}, {-4, 3}, {-4, -4}, {5, -7}};
    static const int8_t NUDGE[4][2] = {{1, -1}, {-1, -1}, {-1, 1}, {1, 1}};
    Random random = random_stream(seed, 0, 0, "first gates");
    uint32_t flips = random_next(&random);
    bool transposed = flips >> COUNT_OF(SPIRAL) & 1;
    int nudged = (int)(flips >> which & 1);
    int x = SPIRAL[which][0] + nudged * NUDGE[which][0];
    int y = SPIRAL[which][1] + nudged * NUDGE[which][1];
    return (Gate){transposed ? (RoomAt){y, x} : (RoomAt){x, y},
                  (TileKind)(TILE_GATE_WELL + which % GATE_KINDS)};
}

// A gate's place along one axis of its chunk. The second ring's keep clear of that spiral.
static int gate_offset(Random *random, int32_t chunk, int ring) {
    if (ring == 2 && chunk == 1) return random_between(random, 5, 6);
    if (ring == 2 && chunk == -2) return random_between(random, 1, 2);
    return random_between(random, 1, CHUNK_ROOMS - 2);
}

Gate chunk_gate(uint64_t seed, ChunkAt chunk) {
    int ring = chunk_ring(chunk);
    for (int which = 0; ring == 1; which++) {
        Gate gate = first_ring_gate(seed, which);
        if (chunk_equal(chunk_of(gate.room), chunk)) return gate;
    }
    Random random = random_stream(seed, chunk.x, chunk.y, "gate");
    int x = gate_offset(&random, chunk.x, ring);
    int y = gate_offset(&random, chunk.y, ring);
    // Chunks that share a border never share a kind.
    int kind = floor_mod(chunk.x - chunk.y + (int)(seed % GATE_KINDS), GATE_KINDS);
    return (Gate){chunk_room(chunk, y * CHUNK_ROOMS + x), (TileKind)(TILE_GATE_WELL + kind)};
}

// Two to a chunk, on a diagonal lattice.
uint64_t chunk_lanterns(uint64_t seed, ChunkAt chunk) {
    Random random = random_stream(seed, chunk.x, chunk.y, "lanterns");
    int gate = room_index(chunk_gate(seed, chunk).room);
    uint64_t lanterns = 0;
    for (int start = 0; start < CHUNK_ROOMS; start += CHUNK_ROOMS / 2) {
        int x = start + random_below(&random, LANTERN_PLAY);
        int y = start + random_below(&random, LANTERN_PLAY);
        int index = start == 0 && chunk.x == 0 && chunk.y == 0 ? 0 : y * CHUNK_ROOMS + x;
        lanterns |= (uint64_t)1 << (index == gate ? index ^ 1 : index);
    }
    return lanterns;
}

static void add_door(ChunkAt chunk, RoomAt room, Side side, uint8_t doors[CHUNK_AREA]) {
    if (chunk_equal(chunk_of(room), chunk)) doors[room_index(room)] |= side_bit(side);
}

void chunk_roads(uint64_t seed, ChunkAt chunk, uint8_t doors[CHUNK_AREA]) {
    if (chunk_ring(chunk) > 1) return;
    for (int which = 0; which < GATE_KINDS; which++) {
        Random random = random_stream(seed, which, 0, "road");
        RoomAt goal = first_ring_gate(seed, which).room;
        for (RoomAt room = {0, 0}; !room_equal(room, goal);) {
            int across = int_abs(goal.x - room.x);
            int down = int_abs(goal.y - room.y);
            Side side = goal.y < 0 ? SIDE_NORTH : SIDE_SOUTH;
            if (random_below(&random, across + down) < across)
                side = goal.x < 0 ? SIDE_WEST : SIDE_EAST;
            add_door(chunk, room, side, doors);
            room = room_beside(room, side);
            add_door(chunk, room, side_opposite(side), doors);
        }
    }
}
