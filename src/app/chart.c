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
        // The arrow gives a gate away in any case, so it shows before its room is seen.
        if (room_equal(room, gate.room))
            mark(chart, room, chunk->gate_cleared ? TILE_GATE_CLEARED : gate.kind);
        else if (seen && lanterns >> i & 1)
            mark(chart, room, chunk->lit >> i & 1 ? TILE_LANTERN_LIT : TILE_LANTERN);
        if (!seen) continue;
        fill(chart, i, FLOOR, colour);
        for (Side side = SIDE_NORTH; side < SIDE_COUNT; side++)
            if (chunk->rooms[i].doors & side_bit(side)) fill(chart, i, DOORS[side], colour);
    }
    return true;
}
