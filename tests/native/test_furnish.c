// What stands in the Labyrinth's rooms: spikes, bumpers, gold, lanterns and gates.
#include <limits.h>
#include <string.h>

#include "check.h"
#include "rooms.h"
#include "worlds/labyrinth/gen/landmarks.h"
#include "worlds/labyrinth/gen/survey.h"

// The share of a template's 2s or 3s that appear, in rooms where no obstacle displaces them.
static double rate(int difficulty, TileKind kind) {
    Maze *maze = rooms_open_maze(7, difficulty, templates_of_edition(templates_built_in(), 1));
    int possible = 0;
    int present = 0;
    for (int i = 0; i < 5000; i++) {
        RoomAt at = {10 + i % 50, 10 + i / 50};
        if (maze_room(maze, at)->obstacle_count > 0 || maze_room(maze, at)->template->certain)
            continue;
        Room full = {0};
        memcpy(full.tiles, maze_room(maze, at)->template->tiles, sizeof full.tiles);
        possible += rooms_count_tiles(&full, kind);
        present += rooms_count_tiles(maze_room(maze, at), kind);
    }
    rooms_close_maze(maze);
    return (double)present / possible;
}

static void difficulty_multiplies_chances(void) {
    for (TileKind kind = TILE_SPIKE; kind <= TILE_BUMPER; kind++) {
        double base = rate(1, kind);
        CHECK(base > 0.15);
        CHECK_NEAR(rate(2, kind), 2 * base, 0.07);
        CHECK_NEAR(rate(3, kind), 3 * base, 0.1);
    }
}

static void difficulty_rises_with_a_rest_now_and_then(void) {
    double mean[6] = {0};
    for (int ring = 1; ring <= 5; ring++) {
        ChunkAt chunk = {ring - 1, -1};
        CHECK_EQUAL(chunk_ring(chunk), ring);
        CHECK_EQUAL(chunk_ring((ChunkAt){0, -ring}), ring);
        for (int seed = 0; seed < 400; seed++) mean[ring] += chunk_difficulty(seed, chunk) / 400.0;
    }
    CHECK_NEAR(mean[1], 1, 1e-6);
    CHECK(mean[2] > 1.6 && mean[3] > mean[2] + 0.2 && mean[4] > mean[3] + 0.2);
    CHECK(mean[5] > 2.7 && mean[5] < 2.95);
}

static TileKind landmark_of(const Room *room) {
    RoomCell safe = room_cell_of(room->safe);
    return layers_top(room->tiles[safe.y][safe.x]);
}

static void check_furniture(Maze *maze, RoomAt at) {
    const Room *room = maze_room(maze, at);
    RoomSteps steps;
    survey_room(room, steps);
    RoomCell safe = room_cell_of(room->safe);
    CHECK(room_equal(room_of(room->safe), at) && steps[safe.y][safe.x] >= 0);
    for (int y = 0; y < ROOM_TILES; y++) {
        for (int x = 0; x < ROOM_TILES; x++) {
            if (layers_top(room->tiles[y][x]) == TILE_GOLD) CHECK(steps[y][x] >= 0);
            if (layers_top(room->tiles[y][x]) == TILE_SPIKE && !room->template->certain)
                CHECK(int_abs(x - safe.x) > 1 || int_abs(y - safe.y) > 1);
        }
    }
    int gold = rooms_count_tiles(room, TILE_GOLD);
    CHECK(gold <= ROOM_MAX_TAKEN);
    if (shape_of(room->doors) == SHAPE_DEAD_END && !room->template->drawn)
        CHECK(gold >= ROOM_MAX_TAKEN - 2);

    Gate gate = chunk_gate(maze->seed, chunk_of(at));
    bool lantern = chunk_lanterns(maze->seed, chunk_of(at)) & room_bit(at);
    CHECK_EQUAL(landmark_of(room) == TILE_LANTERN, lantern);
    CHECK_EQUAL(landmark_of(room) == gate.kind, room_equal(gate.room, at));
    if (lantern) CHECK(maze_room(maze, at)->template->spawn_point);
}

static void every_room_is_soundly_furnished(void) {
    for (int seed = 0; seed < 12; seed++) {
        Maze *maze = rooms_open_maze(seed, seed % 4, NULL);
        for (int i = 0; i < 256; i++)
            check_furniture(maze, (RoomAt){i % 16 - 8, i / 16 - seed * 2});
        rooms_close_maze(maze);
    }
}

static void the_first_rooms_teach_one_thing_at_a_time(void) {
    for (int seed = 0; seed < 50; seed++) {
        Maze *maze = rooms_open_maze(seed, 3, templates_of_edition(templates_built_in(), 1));
        CHECK_EQUAL(landmark_of(maze_room(maze, (RoomAt){0, 0})), TILE_LANTERN);
        for (int i = 0; i < 25; i++) {
            const Room *room = maze_room(maze, (RoomAt){i % 5 - 2, i / 5 - 2});
            int steps = room_remoteness(room->at);
            if (steps < 2) CHECK_EQUAL(rooms_count_tiles(room, TILE_BUMPER), 0);
            if (steps < 3) CHECK_EQUAL(rooms_count_tiles(room, TILE_SPIKE), 0);
            if (steps < 3) CHECK(rooms_count_tiles(room, TILE_GOLD) > 0);
        }
        rooms_close_maze(maze);
    }
}

enum { REACH = 2 * CHUNK_ROOMS, SPAN = 2 * REACH };
static const Bounds TWO_RINGS = {-REACH, -REACH, SPAN, SPAN};

static int steps_to(const int *steps, RoomAt at) {
    return steps[(at.y + REACH) * SPAN + at.x + REACH];
}

// Visits the gates as the arrow leads: each time the nearest, in a straight line, that is left.
static void the_first_gates_are_near_and_one_of_each(void) {
    for (int seed = 0; seed < 60; seed++) {
        Maze *maze = rooms_open_maze(seed, 0, NULL);
        int steps[SPAN * SPAN];
        rooms_count_steps(maze, TWO_RINGS, (RoomAt){0, 0}, steps);
        Gate gates[16];
        for (int i = 0; i < 16; i++) gates[i] = chunk_gate(seed, (ChunkAt){i % 4 - 2, i / 4 - 2});
        RoomAt at = {0, 0};
        for (int turn = 0; turn < 3; turn++) {
            Gate *nearest = NULL;
            int least = INT_MAX;
            for (Gate *gate = gates; gate < gates + 16; gate++) {
                int dx = gate->room.x - at.x;
                int dy = gate->room.y - at.y;
                if (gate->kind == TILE_GATE_CLEARED || dx * dx + dy * dy >= least) continue;
                least = dx * dx + dy * dy;
                nearest = gate;
            }
            CHECK_EQUAL(nearest->kind, TILE_GATE_WELL + turn);
            CHECK_EQUAL(steps_to(steps, nearest->room), ((int[]){5, 7, 8})[turn]);
            nearest->kind = TILE_GATE_CLEARED;
            at = nearest->room;
        }
        for (int i = 0; i < 16; i++)
            CHECK(gates[i].kind == TILE_GATE_CLEARED || steps_to(steps, gates[i].room) > 8);
        rooms_close_maze(maze);
    }
}

// By path, from the first lantern to the two that are nearest.
static void lanterns_are_about_ten_rooms_apart(void) {
    enum { SEEDS = 60 };
    double mean = 0;
    for (int seed = 0; seed < SEEDS; seed++) {
        Maze *maze = rooms_open_maze(seed, 0, NULL);
        int steps[SPAN * SPAN];
        RoomAt from =
            chunk_room((ChunkAt){0}, 63 - __builtin_clzll(chunk_lanterns(seed, (ChunkAt){0})));
        rooms_count_steps(maze, TWO_RINGS, from, steps);
        int least[2] = {INT_MAX, INT_MAX};
        for (int i = 0; i < SPAN * SPAN; i++) {
            RoomAt at = {i % SPAN - REACH, i / SPAN - REACH};
            if (steps[i] == 0 || !(chunk_lanterns(seed, chunk_of(at)) & room_bit(at))) continue;
            least[1] = int_min(least[1], int_max(least[0], steps[i]));
            least[0] = int_min(least[0], steps[i]);
        }
        mean += (least[0] + least[1]) / 2.0 / SEEDS;
        rooms_close_maze(maze);
    }
    CHECK_NEAR(mean, 10, 2);
}

static void take_all_gold(Maze *maze, RoomAt at) {
    for (int y = 0; y < ROOM_TILES; y++)
        for (int x = 0; x < ROOM_TILES; x++)
            maze_take_treasure(maze, room_tile(at, room_cell(x, y)));
    CHECK_EQUAL(rooms_count_tiles(maze_room(maze, at), TILE_GOLD), 0);
}

static void marks_outlast_the_cache(void) {
    Maze *maze = rooms_open_maze(3, 0, NULL);
    RoomAt origin = {0, 0};
    Room first = *maze_room(maze, (RoomAt){5, 5});
    Chunk *chunk = layouts_find(maze->layouts, (ChunkAt){0});
    chunk->changed = false;
    take_all_gold(maze, origin);
    CHECK(chunk->changed);
    maze_light_lantern(maze, origin);
    maze_clear_gate(maze, chunk->at);
    for (int visit = 0; visit < 2; visit++) {
        CHECK_EQUAL(rooms_count_tiles(maze_room(maze, origin), TILE_GOLD), 0);
        CHECK_EQUAL(landmark_of(maze_room(maze, origin)), TILE_LANTERN_LIT);
        CHECK_EQUAL(landmark_of(maze_room(maze, chunk_gate(3, chunk->at).room)), TILE_GATE_CLEARED);
        CHECK(memcmp(first.tiles, maze_room(maze, first.at)->tiles, sizeof first.tiles) == 0);
        maze_init(maze, 3, 0, maze->templates, maze->layouts);
    }
    rooms_close_maze(maze);
}

// With no templates every room is a stand-in, whose gold lies elsewhere.
static void an_update_makes_no_endless_gold_and_strands_no_ball(void) {
    TemplateSet *none = templates_create(NULL, 0, NULL);
    Maze *maze = rooms_open_maze(3, 0, NULL);
    for (int i = 0; i < CHUNK_AREA; i++) {
        RoomAt at = chunk_room((ChunkAt){0}, i);
        const TemplateSet *sets[] = {templates_built_in(), none, none};
        for (int update = 0; update < 3; update++) {
            maze_init(maze, 3, 0, sets[update], maze->layouts);
            if (update == 2) CHECK_EQUAL(rooms_count_tiles(maze_room(maze, at), TILE_GOLD), 0);
            take_all_gold(maze, at);
        }
        maze_init(maze, 3, 0, templates_built_in(), maze->layouts);
        RoomSteps steps;
        survey_room(maze_room(maze, at), steps);
        for (int x = 0; x < ROOM_TILES; x++) {
            Tile tile = room_tile(at, room_cell(x, 2));
            RoomCell moved = room_cell_of(maze_safe_tile(maze, tile));
            CHECK(steps[moved.y][moved.x] >= 0);
            bool stays = steps[2][x] >= 0 && survey_is_firm(map_layers(&maze->map, tile));
            CHECK_EQUAL(tile_equal(room_tile(at, moved), tile), stays);
        }
    }
    rooms_close_maze(maze);
    templates_destroy(none);
}

int main(void) {
    difficulty_multiplies_chances();
    difficulty_rises_with_a_rest_now_and_then();
    every_room_is_soundly_furnished();
    the_first_rooms_teach_one_thing_at_a_time();
    the_first_gates_are_near_and_one_of_each();
    lanterns_are_about_ten_rooms_apart();
    marks_outlast_the_cache();
    an_update_makes_no_endless_gold_and_strands_no_ball();
}
