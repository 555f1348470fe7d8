// The layout of the Labyrinth: doors, reachability, order, and saved chunks.
#include <string.h>

#include "check.h"
#include "rooms.h"
#include "worlds/labyrinth/gen/collapse.h"
#include "worlds/labyrinth/gen/survey.h"

enum { SPAN = 2 * CHUNK_ROOMS };

// Also checks that neighbours agree on every door.
static void check_joined(Maze *maze, Bounds area) {
    int steps[4 * SPAN * SPAN];
    rooms_count_steps(maze, area, (RoomAt){area.x, area.y}, steps);
    for (int i = 0; i < area.width * area.height; i++)
        CHECK_THAT(steps[i] >= 0, "seed %d: room %d of the area is cut off", (int)maze->seed, i);
}

static void doors_match_and_every_room_is_reached(void) {
    for (int seed = 0; seed < check_cases(1000, 100000); seed++) {
        Maze *maze = rooms_open_maze(seed, 0, NULL);
        // Every third area takes in the origin, with its roads.
        int corner = seed % 3 ? (seed - 500) * 1000 * CHUNK_ROOMS % 80000000 : -CHUNK_ROOMS;
        check_joined(maze, (Bounds){corner, corner, SPAN, SPAN});
        check_joined(maze, (Bounds){corner, corner, CHUNK_ROOMS, CHUNK_ROOMS});
        CHECK_EQUAL(layouts_count(maze->layouts), 4);
        rooms_close_maze(maze);
    }
}

static void check_tiles_have_the_doors(const Room *room) {
    RoomSteps steps;
    survey_room(room, steps);
    for (Side side = 0; side < SIDE_COUNT; side++) {
        int jamb = room->template->drawn;
        for (int along = DOOR_FIRST + jamb; along <= DOOR_LAST - jamb; along++) {
            RoomCell cell = side_cell(side, along, 0);
            bool open = room->doors & side_bit(side);
            CHECK(open ? steps[cell.y][cell.x] >= 0
                       : layers_top(room->tiles[cell.y][cell.x]) == TILE_WALL);
        }
    }
}

static void tiles_follow_the_doors(void) {
    for (int seed = 0; seed < 10; seed++) {
        Maze *maze = rooms_open_maze(seed, 3, NULL);
        for (int i = 0; i < CHUNK_AREA; i++)
            check_tiles_have_the_doors(maze_room(maze, chunk_room((ChunkAt){-1, seed - 5}, i)));
        rooms_close_maze(maze);
    }
}

static void order_does_not_matter(void) {
    enum { SIDE = 4, COUNT = SIDE * SIDE };
    for (int seed = 0; seed < 20; seed++) {
        Maze *in_order = rooms_open_maze(seed, 0, NULL);
        Maze *shuffled = rooms_open_maze(seed, 0, NULL);
        ChunkAt chunks[COUNT] = {0};
        Random random = random_stream(seed, 0, 0, "shuffle");
        for (int i = 0; i < COUNT; i++) {
            ChunkAt chunk = {i % SIDE - 2, i / SIDE - 2};
            maze_room(in_order, chunk_room(chunk, 0));
            int place = random_below(&random, i + 1);
            chunks[i] = chunks[place];
            chunks[place] = chunk;
        }
        for (int i = 0; i < COUNT; i++) {
            for (int index = 0; index < CHUNK_AREA; index++) {
                const Room *room = maze_room(shuffled, chunk_room(chunks[i], index));
                const Room *twin = maze_room(in_order, room->at);
                CHECK(memcmp(room->tiles, twin->tiles, sizeof room->tiles) == 0);
            }
            CHECK_EQUAL(layouts_count(shuffled->layouts), i + 1);
        }
        rooms_close_maze(in_order);
        rooms_close_maze(shuffled);
    }
}

static void it_reads_as_a_maze_with_no_seams(void) {
    enum { CHUNKS = 2000 };
    LayoutStore *layouts = layouts_create();
    double shapes[SHAPE_COUNT] = {0};
    double east[CHUNK_ROOMS] = {0}; // By column, and by row. The last of each is a border.
    double south[CHUNK_ROOMS] = {0};
    for (int seed = 0; seed < CHUNKS; seed++) {
        Collapsed chunk;
        collapse_chunk(seed, 0, (ChunkAt){5, -3}, templates_built_in(), layouts, &chunk);
        for (int i = 0; i < CHUNK_AREA; i++) {
            shapes[shape_of(chunk.doors[i])] += 1.0 / CHUNKS / CHUNK_AREA;
            east[i % CHUNK_ROOMS] += (chunk.doors[i] >> SIDE_EAST & 1) / (8.0 * CHUNKS);
            south[i / CHUNK_ROOMS] += (chunk.doors[i] >> SIDE_SOUTH & 1) / (8.0 * CHUNKS);
        }
    }
    printf("Dead ends %.2f, straights %.2f, corners %.2f, Ts %.2f, crosses %.2f\n", shapes[0],
           shapes[1], shapes[2], shapes[3], shapes[4]);
    CHECK(shapes[SHAPE_DEAD_END] < 1.0 / 8);
    for (Shape shape = 0; shape < SHAPE_COUNT; shape++) CHECK(shapes[shape] > 0.04);
    for (int line = 0; line < CHUNK_ROOMS - 1; line++) {
        CHECK_NEAR(east[line], east[CHUNK_ROOMS - 1], 0.03);
        CHECK_NEAR(south[line], south[CHUNK_ROOMS - 1], 0.03);
    }
    CHECK_EQUAL(layouts_count(layouts), 0);
    layouts_destroy(layouts);
}

// As an update might: some templates removed, some reweighted, one added, and one of each name
// that is left given another's layout.
static TemplateSet *updated_templates(void) {
    const TemplateSet *old = templates_built_in();
    static Template changed[TEMPLATES_MAX];
    int count = 0;
    for (int i = 0; i < old->count; i++) {
        if (i % 3 == 0) continue;
        changed[count] = old->all[i % 3 == 1 ? i : (i * 7) % old->count];
        memcpy(changed[count].name, old->all[i].name, TEMPLATE_NAME_SIZE);
        changed[count++].weight = (uint16_t)(1 + i);
    }
    changed[count++] = rooms_template("added", HALL, "");
    return templates_create(changed, count, NULL);
}

static void saved_chunks_survive_an_update(void) {
    TemplateSet *updated = updated_templates();
    for (int seed = 0; seed < 20; seed++) {
        Maze *maze = rooms_open_maze(seed, 0, NULL);
        Room before[CHUNK_AREA];
        for (int i = 0; i < CHUNK_AREA; i++)
            before[i] = *maze_room(maze, chunk_room((ChunkAt){0}, i));
        // With another seed too, nothing but the save can make the borders agree.
        maze_init(maze, seed + 1000, 0, updated, maze->layouts);
        int kept = 0;
        for (int i = 0; i < CHUNK_AREA; i++) {
            const Room *room = maze_room(maze, before[i].at);
            CHECK_EQUAL(room->doors, before[i].doors);
            check_tiles_have_the_doors(room);

            RoomLayout layout = layouts_find(maze->layouts, (ChunkAt){0})->rooms[i];
            const TemplateSet *old = templates_built_in();
            const char *name = layouts_name(maze->layouts, layout.name);
            if ((templates_named(old, name) - old->all) % 3 != 1) continue;
            for (int y = 0; y < ROOM_TILES; y++)
                for (int x = 0; x < ROOM_TILES; x++)
                    CHECK((layers_top(room->tiles[y][x]) == TILE_WALL) ==
                          (layers_top(before[i].tiles[y][x]) == TILE_WALL));
            kept++;
        }
        CHECK(kept > 0);
        check_joined(maze, (Bounds){-CHUNK_ROOMS, -CHUNK_ROOMS, 3 * CHUNK_ROOMS, 3 * CHUNK_ROOMS});
        rooms_close_maze(maze);
    }
    templates_destroy(updated);
}

static void a_full_store_still_plays(void) {
    Maze *maze = rooms_open_maze(1, 0, NULL);
    Maze *roomy = rooms_open_maze(1, 0, NULL);
    for (int i = 0; i < LAYOUT_MAX_CHUNKS; i++) CHECK(layouts_add(maze->layouts, (ChunkAt){i, 99}));
    CHECK(!layouts_add(maze->layouts, (ChunkAt){0, 0}));
    for (int x = -20; x < 20; x++) {
        RoomAt at = {x, x / 2};
        maze_prepare(maze, at);
        CHECK(memcmp(maze_room(maze, at)->tiles, maze_room(roomy, at)->tiles, sizeof(RoomTiles)) ==
              0);
        CHECK(maze_mark_seen(maze, at));
        CHECK(!maze_mark_seen(maze, at));
    }
    rooms_close_maze(maze);
    rooms_close_maze(roomy);
}

static void preparing_collapses_one_chunk_at_a_time(void) {
    Maze *maze = rooms_open_maze(1, 0, NULL);
    for (int i = 1; i < 8; i++) {
        maze_prepare(maze, (RoomAt){0, 0});
        CHECK_EQUAL(layouts_count(maze->layouts), int_min(i, 4));
    }
    rooms_close_maze(maze);
}

int main(void) {
    doors_match_and_every_room_is_reached();
    tiles_follow_the_doors();
    order_does_not_matter();
    it_reads_as_a_maze_with_no_seams();
    saved_chunks_survive_an_update();
    a_full_store_still_plays();
    preparing_collapses_one_chunk_at_a_time();
}
