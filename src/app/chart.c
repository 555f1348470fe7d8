#include "app/chart.h"

#include "worlds/labyrinth/gen/landmarks.h"

// What stands in a room, if the player knows of it. The arrow gives a gate or a lair away in any
// case, so those show before their rooms are seen.
static TileKind known_landmark(const Progress *progress, const Chunk *chunk, RoomAt room, Gate gate,
                               uint64_t lanterns) {
    int ring = chunk_ring(chunk->at);
    if (room_equal(room, gate.room)) return chunk->gate_cleared ? TILE_GATE_CLEARED : gate.kind;
    if (ring <= SEAL_COUNT && progress->woken & ring_bit(ring) &&
        room_equal(room, progress->lairs[ring - 1]))
        return progress->beaten & ring_bit(ring) ? TILE_GATE_CLEARED : TILE_LAIR;
    if (chunk->lit & room_bit(room)) return TILE_LANTERN_LIT;
    return chunk->seen & lanterns & room_bit(room) ? TILE_LANTERN : TILE_FLOOR;
}

bool chart_survey(Chart *chart, const Progress *progress, ChunkAt at) {
    const Chunk *chunk = layouts_find(progress->layouts, at);
    if (!chunk || !chunk->seen) return false;
    *chart = (Chart){chunk_ring(at)};
    uint64_t lanterns = chunk_lanterns(progress->seed, at);
    Gate gate = chunk_gate(progress->seed, at);
    for (int i = 0; i < CHUNK_AREA; i++) {
        RoomAt room = chunk_room(at, i);
        TileKind kind = known_landmark(progress, chunk, room, gate, lanterns);
        if (kind != TILE_FLOOR) chart->landmarks[chart->landmark_count++] = (Landmark){room, kind};
        if (chunk->seen >> i & 1) chart->doors[i] = chunk->rooms[i].doors;
    }
    return true;
}

int chart_reach(const Progress *progress) {
    int reach = 0;
    for (int i = 0; i < layouts_count(progress->layouts); i++) {
        const Chunk *chunk = layouts_chunk(progress->layouts, i);
        for (int room = 0; room < CHUNK_AREA; room++)
            if (chunk->seen >> room & 1)
                reach = int_max(reach, rooms_apart(chunk_room(chunk->at, room), (RoomAt){0, 0}));
    }
    return reach;
}

static int64_t squared_distance(RoomAt a, RoomAt b) {
    return (int64_t)(a.x - b.x) * (a.x - b.x) + (int64_t)(a.y - b.y) * (a.y - b.y);
}

static bool is_nearer(RoomAt a, RoomAt b, RoomAt to) {
    int64_t gap = squared_distance(a, to) - squared_distance(b, to);
    return gap ? gap < 0 : a.y != b.y ? a.y < b.y : a.x < b.x;
}

bool chart_next_lantern(const Progress *progress, RoomAt *room) {
    RoomAt ball = room_of(progress->ball.tile);
    RoomAt last = *room;
    bool found = false;
    for (int i = 0; i < layouts_count(progress->layouts); i++) {
        const Chunk *chunk = layouts_chunk(progress->layouts, i);
        for (uint64_t lit = chunk->lit; lit; lit &= lit - 1) {
            RoomAt at = chunk_room(chunk->at, __builtin_ctzll(lit));
            if (!is_nearer(last, at, ball) || (found && !is_nearer(at, *room, ball))) continue;
            *room = at;
            found = true;
        }
    }
    return found;
}
