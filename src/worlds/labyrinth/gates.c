#include "worlds/labyrinth/gates.h"

#include "base/hash.h"

enum { AIM_AT_TILE_WITHIN_ROOMS = 2 }; // Farther off, the middle of the gate's room will do.

Gate gates_nearest(Labyrinth *labyrinth) {
    ChunkAt home = chunk_of(labyrinth->room);
    Gate nearest = {0};
    int least = INT32_MAX;
    // Square by square outward, until no farther square could hold a nearer gate.
    for (int reach = 0, gap = 0; gap * gap < least; gap = reach++ * CHUNK_ROOMS) {
        for (int dy = -reach; dy <= reach; dy++) {
            for (int dx = -reach; dx <= reach; dx += int_abs(dy) == reach ? 1 : 2 * reach) {
                ChunkAt at = {home.x + dx, home.y + dy};
                if (maze_gate_is_cleared(&labyrinth->maze, at)) continue;
                Gate gate = chunk_gate(labyrinth->progress->seed, at);
                int apart = rooms_apart_squared(gate.room, labyrinth->room);
                if (apart >= least) continue;
                least = apart;
                nearest = gate;
            }
        }
    }
    return nearest;
}

Setup gates_setup(Stage *stage, const Rules *rules, Tile gate) {
    Labyrinth *labyrinth = stage->state;
    ChunkAt chunk = chunk_of(room_of(gate));
    uint64_t seed = hash_point(hash_text(labyrinth->progress->seed, "gate"), chunk.x, chunk.y);
    Setup setup = setup_usual(rules, seed);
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
    else if (rooms_apart_squared(room, labyrinth->room) <=
             AIM_AT_TILE_WITHIN_ROOMS * AIM_AT_TILE_WITHIN_ROOMS)
        aim = maze_room(&labyrinth->maze, room)->safe;
    stage->has_aim = true;
    stage->aim = place_centre(aim);
}
