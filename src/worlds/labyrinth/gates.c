#include "worlds/labyrinth/gates.h"

#include "base/hash.h"

enum { AIM_AT_TILE_WITHIN_ROOMS = 2 }; // Farther off, the middle of the gate's room will do.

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

static void consider(Nearest *nearest, Labyrinth *labyrinth, ChunkAt at) {
    if (maze_gate_is_cleared(&labyrinth->maze, at)) return;
    Gate gate = chunk_gate(labyrinth->progress->seed, at);
    int64_t dx = gate.room.x - labyrinth->room.x;
    int64_t dy = gate.room.y - labyrinth->room.y;
    if (dx * dx + dy * dy < nearest->apart) *nearest = (Nearest){gate, dx * dx + dy * dy};
}

Gate gates_nearest(Labyrinth *labyrinth) {
    Nearest nearest = {.apart = INT64_MAX};
    int ring = ring_to_seal(labyrinth->progress);
    for (int y = -ring; y < ring; y++)
        for (int x = -ring; x < ring; x++)
            if (chunk_ring((ChunkAt){x, y}) == ring) consider(&nearest, labyrinth, (ChunkAt){x, y});
    if (nearest.apart < INT64_MAX) return nearest.gate;

    // Square by square outward, until no farther square could hold a nearer gate.
    ChunkAt home = chunk_of(labyrinth->room);
    for (int reach = 0, gap = 0; (int64_t)gap * gap < nearest.apart; gap = reach++ * CHUNK_ROOMS)
        for (int dy = -reach; dy <= reach; dy++)
            for (int dx = -reach; dx <= reach; dx += int_abs(dy) == reach ? 1 : 2 * reach)
                consider(&nearest, labyrinth, (ChunkAt){home.x + dx, home.y + dy});
    return nearest.gate;
}

Setup gates_setup(Stage *stage, const Rules *rules, Tile gate) {
    Labyrinth *labyrinth = stage->state;
    ChunkAt chunk = chunk_of(room_of(gate));
    uint64_t seed = hash_point(hash_text(labyrinth->progress->seed, "gate"), chunk.x, chunk.y);
    Setup setup = setup_within(&stage->setup, rules, seed);
    setup.difficulty = maze_room(&labyrinth->maze, room_of(gate))->difficulty;
    setup.perks = stage->setup.perks;
    return setup;
}

void gates_aim(Stage *stage) {
    Labyrinth *labyrinth = stage->state;
    RoomAt room = gates_nearest(labyrinth).room;
    Tile aim = room_middle(room);
    const Mouth *mouth = underground_mouth(&labyrinth->underground, room);
    if (mouth)
        aim = mouth->tile;
    else if (tiles_apart(room_as_tile(room), room_as_tile(labyrinth->room)) <=
             AIM_AT_TILE_WITHIN_ROOMS)
        aim = maze_room(&labyrinth->maze, room)->safe;
    stage->has_aim = true;
    stage->aim = place_centre(aim);
}
