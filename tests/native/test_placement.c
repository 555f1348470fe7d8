// Where moving obstacles stand, and how many.
#include <string.h>

#include "check.h"
#include "map/post.h"
#include "rooms.h"
#include "things/obstacles/kinds.h"
#include "worlds/labyrinth/gen/survey.h"

// Of the built-in rooms, only these leave their obstacles to chance.
static const TemplateSet *first_edition(void) {
    return templates_of_edition(templates_built_in(), 1);
}

static float sweep_distance(const Room *room, RoomCell cell) {
    Vec2 centre = vec2((float)cell.x + 0.5F, (float)cell.y + 0.5F);
    float nearest = ROOM_TILES;
    for (int i = 0; i < room->obstacle_count; i++)
        nearest = float_min(nearest, piece_distance(&room->obstacles[i].sweep, centre));
    return nearest;
}

// With every sweep counted as a wall, the doors and the safe tile must still be joined.
static void check_lanes(const Room *room) {
    RoomTiles tiles;
    for (int y = 0; y < ROOM_TILES; y++) {
        for (int x = 0; x < ROOM_TILES; x++) {
            float distance = sweep_distance(room, room_cell(x, y));
            tiles[y][x] = distance < BALL_RADIUS + 0.19F ? layers_of(TILE_WALL) : room->tiles[y][x];
            if (layers_top(room->tiles[y][x]) == TILE_WALL) CHECK(distance > 0.49F);
            if (tile_is_post(layers_top(room->tiles[y][x]))) CHECK(distance > 1.5F);
        }
    }
    RoomSteps steps;
    survey_steps(tiles, room->doors, steps);
    RoomCell safe = room_cell_of(room->safe);
    CHECK(steps[safe.y][safe.x] >= 0);
    for (Side side = 0; side < SIDE_COUNT; side++) {
        for (int along = DOOR_FIRST; along <= DOOR_LAST && room->doors & side_bit(side); along++) {
            RoomCell door = side_cell(side, along, 0);
            CHECK(steps[door.y][door.x] >= 0);
        }
    }
}

// Obstacles to a room. Also counts them by kind and mode.
static double survey_rooms(const TemplateSet *templates, int difficulty, int ring, int kinds[][2]) {
    int seeds = check_cases(6, 300);
    int count = 0;
    for (int seed = 0; seed < seeds; seed++) {
        Maze *maze = rooms_open_maze(seed, difficulty, templates);
        for (int i = 0; i < CHUNK_AREA; i++) {
            const Room *room = maze_room(maze, chunk_room((ChunkAt){-ring, -1}, i));
            check_lanes(room);
            count += room->obstacle_count;
            for (int j = 0; j < room->obstacle_count; j++)
                kinds[room->obstacles[j].kind][room->obstacles[j].automated]++;
        }
        rooms_close_maze(maze);
    }
    return (double)count / seeds / CHUNK_AREA;
}

static void counts_rise_with_difficulty(void) {
    int kinds[8][2] = {0};
    double before = 0;
    for (int difficulty = 1; difficulty <= 3; difficulty++) {
        double now = survey_rooms(first_edition(), difficulty, 7, kinds);
        CHECK_THAT(now > before + 0.2, "%g to a room after %g", now, before);
        before = now;
    }
    for (int kind = 0; kind < OBSTACLE_KIND_COUNT; kind++) CHECK(kinds[kind][0] && kinds[kind][1]);
}

static void each_ring_has_an_obstacle_of_its_own(void) {
    int kinds[6][8][2] = {0};
    for (int ring = 1; ring <= 5; ring++) survey_rooms(first_edition(), 2, ring, kinds[ring]);
    int rings = 0;
    for (int kind = 0; kind < OBSTACLE_KIND_COUNT; kind++) {
        int own = OBSTACLE_KINDS[kind]->ring;
        rings |= 1 << own;
        for (int ring = 1; ring <= 5 && own > 0; ring++)
            CHECK(ring == own || kinds[own][kind][0] + kinds[own][kind][1] >
                                     kinds[ring][kind][0] + kinds[ring][kind][1]);
    }
    CHECK_EQUAL(rings >> 1, 31);
}

static void they_are_the_same_on_each_visit_and_differ_between_rooms(void) {
    Maze *maze = rooms_open_maze(5, 3, first_edition());
    uint64_t periods = 0;
    for (int x = 10; x < 60; x++) {
        Room first = *maze_room(maze, (RoomAt){x, 0});
        maze_room(maze, (RoomAt){x, MAZE_CACHE_ROOMS});
        const Room *again = maze_room(maze, first.at);
        CHECK_EQUAL(again->obstacle_count, first.obstacle_count);
        for (int i = 0; i < first.obstacle_count; i++) {
            const Mechanism *a = &first.obstacles[i];
            const Mechanism *b = &again->obstacles[i];
            CHECK(a->kind == b->kind && a->period == b->period && a->phase == b->phase);
            CHECK(hash_vec2(0, a->anchor) == hash_vec2(0, b->anchor));
            periods |= (uint64_t)1 << a->period % 64;
        }
    }
    CHECK(__builtin_popcountll(periods) > 20);
    rooms_close_maze(maze);
}

// The built-in layouts, with their spots taken away.
static void a_template_that_declares_none_gets_defaults(void) {
    const TemplateSet *built_in = first_edition();
    static Template bare[TEMPLATES_MAX];
    int with_spots = 0;
    for (int i = 0; i < built_in->count; i++) {
        bare[i] = built_in->all[i];
        bare[i].spot_count = -1;
        CHECK(survey_template(&bare[i], &(Error){0}));
        with_spots += bare[i].spot_count > 0;
    }
    CHECK_THAT(with_spots > built_in->count * 3 / 4, "only %d", with_spots);
    TemplateSet *set = templates_create(bare, built_in->count, NULL);
    int kinds[8][2] = {0};
    CHECK(survey_rooms(set, 3, 7, kinds) > 0.8);
    templates_destroy(set);
    CHECK_EQUAL(rooms_template("calm", HALL, ", \"obstacles\": []").spot_count, 0);
}

static void bad_spots_are_refused(void) {
    static const char *const CASES[][2] = {
        {"[3, 3, 4, 4]", "expected an object"},
        {"{\"kinds\": [\"rotor\"]}", "\"area\" is missing"},
        {"{\"area\": [3, 3, 9, 4]}", "within rows and columns 1 to 10"},
        {"{\"area\": [3, 3, 4, 4], \"kinds\": [\"laser\"]}", "one of these: rotor, "},
        {"{\"area\": [1, 4, 10, 2]}", "this wall is in the way"},
        {"{\"area\": [4, 1, 4, 4]}", "lies in a doorway"},
        {"{\"area\": [3, 3, 2, 2]}", "too small for any obstacle"},
        {"{\"kinds\": [\"piston\"], \"area\": [3, 3, 4, 4]}",
         "a piston needs a spot against a wall"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        char more[160];
        snprintf(more, sizeof more, ", \"obstacles\": [{\"area\": [1, 4, 3, 2]}, %s]", CASES[i][0]);
        rooms_check_refused(rooms_json(HALL, more), CASES[i][1]);
        rooms_check_refused(rooms_json(HALL, more), "spot 1: ");
    }
}

int main(void) {
    counts_rise_with_difficulty();
    each_ring_has_an_obstacle_of_its_own();
    they_are_the_same_on_each_visit_and_differ_between_rooms();
    a_template_that_declares_none_gets_defaults();
    bad_spots_are_refused();
}
