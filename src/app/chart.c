#include "app/chart.h"

#include <string.h>

#include "worlds/labyrinth/gen/landmarks.h"

// The floor of each ring with a name. Those beyond take the same colours again.
static const uint8_t RING_COLOURS[SEAL_COUNT][4] = {
    {74, 90, 108, 255},  {50, 108, 96, 255}, {122, 88, 48, 255},
    {78, 112, 146, 255}, {88, 70, 116, 255},
};

// Within a room's square of pixels.
static const Bounds FLOOR = {1, 1, 4, 4};
static const Bounds DOORS[SIDE_COUNT] = {{2, 0, 2, 1}, {5, 2, 1, 2}, {2, 5, 2, 1}, {0, 2, 1, 2}};

static void fill(Chart *chart, int room, Bounds part, const uint8_t colour[4]) {
    int left = room % CHUNK_ROOMS * CHART_ROOM_PIXELS + part.x;
    int top = room / CHUNK_ROOMS * CHART_ROOM_PIXELS + part.y;
    for (int y = top; y < top + part.height; y++)
        for (int x = left; x < left + part.width; x++) memcpy(chart->pixels[y][x], colour, 4);
}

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

static void mark(Chart *chart, RoomAt room, TileKind kind) {
    chart->landmarks[chart->landmark_count++] = (Landmark){room, kind};
}

bool chart_paint(Chart *chart, const Progress *progress, ChunkAt at) {
    const Chunk *chunk = layouts_find(progress->layouts, at);
    if (!chunk || !chunk->seen) return false;
    memset(chart, 0, sizeof *chart);
    const uint8_t *colour = RING_COLOURS[(chunk_ring(at) - 1) % SEAL_COUNT];
    uint64_t lanterns = chunk_lanterns(progress->seed, at);
    Gate gate = chunk_gate(progress->seed, at);

    for (int i = 0; i < CHUNK_AREA; i++) {
        RoomAt room = chunk_room(at, i);
        bool seen = chunk->seen >> i & 1;
        TileKind kind = known_landmark(progress, chunk, room, gate, lanterns);
        if (kind != TILE_FLOOR) mark(chart, room, kind);
        if (!seen) continue;
        fill(chart, i, FLOOR, colour);
        for (Side side = SIDE_NORTH; side < SIDE_COUNT; side++)
            if (chunk->rooms[i].doors & side_bit(side)) fill(chart, i, DOORS[side], colour);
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
