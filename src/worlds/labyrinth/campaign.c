#include "worlds/labyrinth/campaign.h"

#include "worlds/labyrinth/gen/landmarks.h"
#include "worlds/labyrinth/gold.h"

// For each ring, up to the last with a seal.
enum { GATE_GOLD = 60, TRIAL_GOLD = 80, GUARDIAN_GOLD = 250 };
enum { TRIAL_COIN_WORTH = 10 };

// The calm room of the chunk that is farthest from its gate, so that the way there is new.
static RoomAt choose_lair(Maze *maze, ChunkAt chunk) {
    RoomAt gate = chunk_gate(maze->seed, chunk).room;
    RoomAt lair = gate;
    int best = -1;
    for (int i = 0; i < CHUNK_AREA; i++) {
        RoomAt room = chunk_room(chunk, i);
        const Template *template = maze_template(maze, room);
        if (room_equal(room, gate) || maze_has_lantern(maze, room) ||
            template->opening != NO_OPENING)
            continue;
        int score = int_abs(room.x - gate.x) + int_abs(room.y - gate.y) +
                    (template->spawn_point + 2 * (template->role == ROLE_CALM)) * CHUNK_AREA;
        if (score <= best) continue;
        best = score;
        lair = room;
    }
    return lair;
}

// True if it was asleep.
static bool wake(Maze *maze, Progress *progress, ChunkAt chunk) {
    int ring = chunk_ring(chunk);
    if (!maze->has_lairs || progress->ring_gates[ring - 1] < GATES_PER_SEAL ||
        progress->woken & ring_bit(ring))
        return false;
    progress->woken |= ring_bit(ring);
    progress->lairs[ring - 1] = choose_lair(maze, chunk);
    return true;
}

static bool last_well_is_open(const Progress *progress) {
    return progress_seals(progress) == SEAL_COUNT;
}

void campaign_open_ways(Maze *maze, Progress *progress) {
    for (int ring = 1; ring <= SEAL_COUNT; ring++) {
        wake(maze, progress, (ChunkAt){ring - 1, 0}); // In a save from before there were guardians.
        if (!(progress->woken & ring_bit(ring))) continue;
        TileKind kind = progress->beaten & ring_bit(ring) ? TILE_GATE_CLEARED : TILE_LAIR;
        maze_set_lair(maze, ring, progress->lairs[ring - 1], kind);
    }
    if (last_well_is_open(progress))
        maze_set_hatch(maze, progress->ended ? TILE_GATE_CLEARED : TILE_LAST_WELL);
}

bool campaign_next_step(Maze *maze, const Progress *progress, Tile *step) {
    int ring = progress_ring_to_seal(progress);
    if (ring == 0) {
        *step = maze->hatch.tile;
        return !progress->ended;
    }
    *step = maze->lairs[ring - 1].tile;
    return progress->woken & ring_bit(ring);
}

Winnings campaign_pay(Maze *maze, Progress *progress, Tile tile, TileKind kind, const Tally *won) {
    ChunkAt chunk = chunk_of(room_of(tile));
    int ring = chunk_ring(chunk);
    int rings = int_min(ring, SEAL_COUNT);
    Winnings winnings = {0};
    if (kind == TILE_TRIAL) {
        maze_solve_room(maze, room_of(tile));
        maze_reset_room(maze, room_of(tile));
        gold_carry(progress, rings * TRIAL_GOLD + won->gold * TRIAL_COIN_WORTH);
    } else if (kind == TILE_LAIR) {
        ring = winnings.beaten_ring = rings;
        if (!(progress->sealed & ring_bit(ring))) winnings.sealed_ring = ring;
        progress->beaten |= ring_bit(ring);
        progress->sealed |= ring_bit(ring);
        gold_carry(progress, ring * GUARDIAN_GOLD);
    } else if (kind == TILE_LAST_WELL) {
        progress->ended = winnings.ending = true;
        gold_carry(progress, won->gold);
    } else {
        maze_clear_gate(maze, chunk);
        progress->gates_cleared++;
        gold_carry(progress, rings * GATE_GOLD + won->gold);
        if (ring <= SEAL_COUNT) progress->ring_gates[ring - 1]++;
        if (ring <= SEAL_COUNT && wake(maze, progress, chunk)) winnings.woken_ring = ring;
    }
    progress->offers += !winnings.ending;
    winnings.gold = gold_bank(progress);
    campaign_open_ways(maze, progress);
    return winnings;
}

void campaign_announce(Stage *stage, const Winnings *winnings) {
    stage_announce(stage, EVENT_GATE_CLEAR, winnings->gold);
    if (winnings->woken_ring) stage_announce(stage, EVENT_GUARDIAN_WAKES, winnings->woken_ring);
    if (winnings->beaten_ring) stage_announce(stage, EVENT_GUARDIAN_FALLS, winnings->beaten_ring);
    if (winnings->ending) stage_announce(stage, EVENT_ENDING, 0);
}
