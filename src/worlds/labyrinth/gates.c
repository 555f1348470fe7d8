#include "worlds/labyrinth/gates.h"

#include "base/hash.h"
#include "worlds/caverns/caverns.h"
#include "worlds/level/guardian_world.h"
#include "worlds/level/level_world.h"
#include "worlds/vault/vault.h"
#include "worlds/well/well.h"

enum { HARD = 3 };

// By ring, so that early gates are short.
static const uint8_t WELL_SHAFTS[SEAL_COUNT] = {1, 2, 3, 3, 4};
static const uint8_t CAVERN_SIZES[SEAL_COUNT] = {20, 32, 48, 48, 60};

static const Rules *const RULES_BEHIND[TILE_KIND_COUNT] = {
    [TILE_GATE_WELL] = &WELL_RULES,     [TILE_GATE_VAULT] = &VAULT_RULES,
    [TILE_GATE_CAVERN] = &CAVERN_RULES, [TILE_LAIR] = &GUARDIAN_RULES,
    [TILE_LAST_WELL] = &WELL_RULES,     [TILE_TRIAL] = &LEVEL_RULES,
};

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
    int ring = progress_ring_to_seal(progress);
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

static int ring_of(Tile tile) {
    return int_min(chunk_ring(chunk_of(room_of(tile))), SEAL_COUNT);
}

// Those near the origin are among the first few.
int gates_trial(const Maze *maze, Tile tile) {
    RoomAt room = room_of(tile);
    Random random = random_stream(maze->seed, room.x, room.y, "which trial");
    int choices = int_clamp(room_remoteness(room), 1, TRIALS_PER_RING);
    return (ring_of(tile) - 1) * TRIALS_PER_RING + 1 + random_below(&random, choices);
}

const Rules *gates_behind(const Stage *stage, Maze *maze, Tile gate, TileKind kind, Setup *setup) {
    ChunkAt chunk = chunk_of(room_of(gate));
    uint64_t seed = hash_point(hash_text(maze->seed, "gate"), chunk.x, chunk.y);
    const Loadout *worn = &stage->setup.loadout;
    *setup = setup_within(&stage->setup, RULES_BEHIND[kind], seed);
    setup->ring = kind == TILE_LAST_WELL ? SEAL_COUNT : ring_of(gate);
    setup->difficulty = kind == TILE_LAST_WELL ? HARD : maze_room(maze, room_of(gate))->difficulty;
    setup->loadout = *worn;
    if (setup->edition < CAMPAIGN_EDITION) return RULES_BEHIND[kind];
    if (RULES_BEHIND[kind] == &WELL_RULES)
        setup->options[WELL_OPTION_SHAFTS] = WELL_SHAFTS[setup->ring - 1];
    if (kind == TILE_LAST_WELL) setup->options[WELL_OPTION_BOSS] = WELL_BOSS_YES;
    if (kind == TILE_GATE_CAVERN) setup->options[CAVERN_NODES] = CAVERN_SIZES[setup->ring - 1];
    if (kind == TILE_LAIR) setup->options[GUARDIAN_RING] = setup->ring;
    if (kind == TILE_TRIAL) setup->level = stage->setup.trials[gates_trial(maze, gate) - 1];
    // A level is the same test for everyone.
    if (kind == TILE_LAIR || kind == TILE_TRIAL)
        setup->loadout = (Loadout){.polish = worn->polish, .trail = worn->trail};
    return kind == TILE_TRIAL && setup->level.size == 0 ? NULL : RULES_BEHIND[kind];
}
