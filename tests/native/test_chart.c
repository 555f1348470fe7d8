#include "app/chart.h"
#include "check.h"
#include "worlds/labyrinth/gen/landmarks.h"
#include "worlds/labyrinth/gen/maze.h"

static Maze maze;
static Chart chart;

// The pixel `dx` and `dy` from the middle of a room.
static bool inked(RoomAt room, int dx, int dy) {
    int x = floor_mod(room.x, CHUNK_ROOMS) * CHART_ROOM_PIXELS + (CHART_ROOM_PIXELS - (dx > 0)) / 2;
    int y = floor_mod(room.y, CHUNK_ROOMS) * CHART_ROOM_PIXELS + (CHART_ROOM_PIXELS - (dy > 0)) / 2;
    return chart.pixels[y + dy][x + dx][3] != 0;
}

static TileKind landmark_in(RoomAt room) {
    for (int i = 0; i < chart.landmark_count; i++)
        if (room_equal(chart.landmarks[i].room, room)) return (TileKind)chart.landmarks[i].kind;
    return TILE_FLOOR;
}

static void only_seen_rooms_show_with_their_doors(const Progress *progress, ChunkAt at) {
    maze_room(&maze, chunk_room(at, 0));
    CHECK_THAT(!chart_paint(&chart, progress, at), "it is collapsed, but not seen");
    for (int i = 0; i < CHUNK_AREA; i += 3) maze_mark_seen(&maze, chunk_room(at, i));
    CHECK(chart_paint(&chart, progress, at));

    Gate gate = chunk_gate(progress->seed, at);
    for (int i = 0; i < CHUNK_AREA; i++) {
        RoomAt room = chunk_room(at, i);
        bool seen = i % 3 == 0;
        CHECK_EQUAL(inked(room, 0, 0), seen);
        for (Side side = SIDE_NORTH; side < SIDE_COUNT; side++)
            CHECK_EQUAL(inked(room, 3 * side_dx(side), 3 * side_dy(side)),
                        seen && (maze_room(&maze, room)->doors & side_bit(side)));
        bool lantern = seen && (chunk_lanterns(progress->seed, at) & room_bit(room));
        if (!room_equal(room, gate.room))
            CHECK_EQUAL(landmark_in(room), lantern ? TILE_LANTERN : TILE_FLOOR);
    }
    CHECK_EQUAL(landmark_in(gate.room), gate.kind);
    maze_clear_gate(&maze, at);
    chart_paint(&chart, progress, at);
    CHECK_EQUAL(landmark_in(gate.room), TILE_GATE_CLEARED);
}

int main(void) {
    Progress progress;
    progress_init(&progress, "chart");
    maze_init(&maze, progress.seed, 0, templates_built_in(), progress.layouts);
    only_seen_rooms_show_with_their_doors(&progress, (ChunkAt){0, 0});
    only_seen_rooms_show_with_their_doors(&progress, (ChunkAt){-7, 3});

    maze_light_lantern(&maze, (RoomAt){0, 0});
    chart_paint(&chart, &progress, (ChunkAt){0, 0});
    CHECK_EQUAL(landmark_in((RoomAt){0, 0}), TILE_LANTERN_LIT);
    progress_free(&progress);
}
