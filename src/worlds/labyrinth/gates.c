#include "worlds/labyrinth/gates.h"

#include "base/hash.h"

// The lowest that has no seal yet, or 0.
static int ring_to_seal(const Progress *progress) {
    for (int ring = 1; ring <= SEAL_COUNT; ring++)
        if (progress->ring_gates[ring - 1] < GATES_PER_SEAL) return ring;
    return 0;
}

typedef struct {
    Gate gate;
    int64_t apart; // The square of its distance in rooms.
} Nearest;

static void consider(Nearest *nearest, Maze *maze, RoomAt room, ChunkAt at) {
    if (maze_gate_is_cleared(maze, at)) return;
    Gate gate = chunk_gate(maze->seed, at);
    int64_t dx = gate.room.x - room.x;
    int64_t dy = gate.room.y - room.y;
    if (dx * dx + dy * dy < nearest->apart) *nearest = (Nearest){gate, dx * dx + dy * dy};
}

Gate gates_nearest(Maze *maze, const Progress *progress, RoomAt room) {
    Nearest nearest = {.apart = INT64_MAX};
    int ring = ring_to_seal(progress);
    for (int y = -ring; y < ring; y++)
        for (int x = -ring; x < ring; x++)
            if (chunk_ring((ChunkAt){x, y}) == ring)
                consider(&nearest, maze, room, (ChunkAt){x, y});
    if (nearest.apart < INT64_MAX) return nearest.gate;

    // Square by square outward, until no farther square could hold a nearer gate.
    ChunkAt home = chunk_of(room);
    for (int reach = 0, gap = 0; (int64_t)gap * gap < nearest.apart; gap = reach++ * CHUNK_ROOMS)
        for (int dy = -reach; dy <= reach; dy++)
            for (int dx = -reach; dx <= reach; dx += int_abs(dy) == reach ? 1 : 2 * reach)
                consider(&nearest, maze, room, (ChunkAt){home.x + dx, home.y + dy});
    return nearest.gate;
}

Setup gates_setup(const Stage *stage, Maze *maze, const Rules *rules, Tile gate) {
    ChunkAt chunk = chunk_of(room_of(gate));
    uint64_t seed = hash_point(hash_text(maze->seed, "gate"), chunk.x, chunk.y);
    Setup setup = setup_within(&stage->setup, rules, seed);
    setup.difficulty = maze_room(maze, room_of(gate))->difficulty;
    setup.perks = stage->setup.perks;
    return setup;
}
