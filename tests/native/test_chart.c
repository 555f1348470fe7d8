#include "app/chart.h"
#include "check.h"
#include "worlds/labyrinth/gen/landmarks.h"
#include "worlds/labyrinth/gen/maze.h"

static Maze maze;
static Chart chart;

static TileKind landmark_in(RoomAt room) {
    for (int i = 0; i < chart.landmark_count; i++)
        if (room_equal(chart.landmarks[i].room, room)) return (TileKind)chart.landmarks[i].kind;
    return TILE_FLOOR;
}

static void only_seen_rooms_show_with_their_doors(const Progress *progress, ChunkAt at) {
    maze_room(&maze, chunk_room(at, 0));
    CHECK_THAT(!chart_survey(&chart, progress, at), "it is collapsed, but not seen");
    for (int i = 0; i < CHUNK_AREA; i += 3) maze_mark_seen(&maze, chunk_room(at, i));
    CHECK(chart_survey(&chart, progress, at));

    Gate gate = chunk_gate(progress->seed, at);
    for (int i = 0; i < CHUNK_AREA; i++) {
        RoomAt room = chunk_room(at, i);
        bool seen = i % 3 == 0;
        CHECK_EQUAL(chart.doors[i], seen ? maze_room(&maze, room)->doors : 0);
        bool lantern = seen && (chunk_lanterns(progress->seed, at) & room_bit(room));
        if (!room_equal(room, gate.room))
            CHECK_EQUAL(landmark_in(room), lantern ? TILE_LANTERN : TILE_FLOOR);
    }
    CHECK_EQUAL(landmark_in(gate.room), gate.kind);
    maze_clear_gate(&maze, at);
    chart_survey(&chart, progress, at);
    CHECK_EQUAL(landmark_in(gate.room), TILE_GATE_CLEARED);
}

static void every_lit_lantern_comes_once_and_the_nearest_first(const Progress *progress) {
    static const RoomAt LIT[] = {{3, -4}, {-4, 3}, {4, 3}, {20, 0}, {-9000, 70000}};
    for (int i = COUNT_OF(LIT) - 1; i >= 0; i--) maze_light_lantern(&maze, LIT[i]);
    RoomAt room = {0, 0};
    for (int i = 0; i < COUNT_OF(LIT); i++)
        CHECK(chart_next_lantern(progress, &room) && room_equal(room, LIT[i]));
    CHECK(!chart_next_lantern(progress, &room));
}

int main(void) {
    Progress progress;
    progress_init(&progress, "chart");
    maze_init(&maze, progress.seed, 0, templates_built_in(), progress.layouts);
    only_seen_rooms_show_with_their_doors(&progress, (ChunkAt){0, 0});
    only_seen_rooms_show_with_their_doors(&progress, (ChunkAt){-7, 3});

    maze_light_lantern(&maze, (RoomAt){0, 0});
    chart_survey(&chart, &progress, (ChunkAt){0, 0});
    CHECK_EQUAL(landmark_in((RoomAt){0, 0}), TILE_LANTERN_LIT);
    CHECK_EQUAL(chart_reach(&progress), 7 * CHUNK_ROOMS);
    every_lit_lantern_comes_once_and_the_nearest_first(&progress);
    progress_free(&progress);
}
