// Pins what each world's generator makes from a few seeds in each edition, as the pages of
// tests/catalogue/. After a change that is meant, `make pins` writes them anew, and the diff shows
// what moved. The walls of a released edition cannot be written anew.
#define _POSIX_C_SOURCE 200809L // NOLINT: the standard way to ask for open_memstream.
#include <string.h>

#include "check.h"
#include "cli/sheet.h"
#include "map/paths.h"
#include "pins.h"
#include "things/obstacles/kinds.h"
#include "worlds/labyrinth/gen/landmarks.h"
#include "worlds/labyrinth/labyrinth.h"
#include "worlds/worlds.h"

// Dates, so that they suit the Daily too.
static const struct {
    const char *seed;
    int difficulty;
} ENTRIES[] = {{"2027-01-01", 1}, {"2030-06-15", 3}};

enum { MOST_TILES = 1 << 15 };

// The part of an endless world that is shown.
static const Bounds ROOMS = {0, 0, 6, 3};

static int within_bounds(void *context, TileMap *map, Tile tile) {
    const Bounds *bounds = context;
    bool within = tile.x >= bounds->x && tile.x < bounds->x + bounds->width &&
                  tile.y >= bounds->y && tile.y < bounds->y + bounds->height;
    return within && map_kind(map, tile) != TILE_WALL ? 1 : PATH_BLOCKED;
}

// Where passages cross, the one nearer to the ball is shown.
static void print_tiles(Stage *stage, FILE *page, uint64_t *walls) {
    TileMap *map = stage->space.map;
    Bounds bounds = stage->bounds;
    if (bounds.width == 0)
        bounds = (Bounds){0, 0, ROOMS.width * ROOM_TILES, ROOMS.height * ROOM_TILES};
    Grid sheet;
    if (map->step && stage->bounds.width > 0) {
        grid_init(&sheet, bounds.width, bounds.height, TILE_WALL);
        PathMap paths;
        paths_init(&paths, MOST_TILES);
        paths_begin(&paths, map, stage->ball.mover.place.tile, within_bounds, &bounds);
        paths_fill(&paths);
        for (int i = paths.count - 1; i >= 0; i--) {
            Tile tile = paths.steps[i].tile;
            grid_set(&sheet, tile.x - bounds.x, tile.y - bounds.y, map_kind(map, tile));
        }
        paths_free(&paths);
    } else {
        sheet_copy(&sheet, map, bounds);
    }
    sheet_print(&sheet, page);
    for (int y = 0; y < sheet.height; y++)
        for (int x = 0; x < sheet.width; x++)
            if (tile_is_solid(map_kind(&sheet.map, (Tile){x, y})))
                *walls = hash_point(*walls, x, y);
    grid_free(&sheet);
}

static void print_rooms(Maze *maze, FILE *page) {
    for (int i = 0; i < ROOMS.width * ROOMS.height; i++) {
        const Room *room = maze_room(maze, (RoomAt){i % ROOMS.width, i / ROOMS.width});
        RoomLayout layout =
            layouts_find(maze->layouts, chunk_of(room->at))->rooms[room_index(room->at)];
        fprintf(page, "room %d,%d: %s/%d", room->at.x, room->at.y,
                layouts_name(maze->layouts, layout.name), layout.orientation);
        for (const Mechanism *each = room->obstacles; each < room->obstacles + room->obstacle_count;
             each++)
            fprintf(page, "; %s %s at %.3f,%.3f, period %d", each->automated ? "driven" : "free",
                    OBSTACLE_KINDS[each->kind]->name, each->anchor.x, each->anchor.y, each->period);
        fputc('\n', page);
    }
    static const char *const GATES[] = {"well", "vault", "cavern"};
    for (int i = 0; i < 9; i++) {
        Gate gate = chunk_gate(maze->seed, (ChunkAt){i % 3 - 1, i / 3 - 1});
        fprintf(page, "gate at %d,%d: %s\n", gate.room.x, gate.room.y,
                GATES[gate.kind - TILE_GATE_WELL]);
    }
}

// Returns a hash of the walls.
static uint64_t print_world(const World *world, int edition, FILE *page) {
    uint64_t walls = 0;
    for (int i = 0; i < COUNT_OF(ENTRIES); i++) {
        fprintf(page, "%s--world %s --seed %s --difficulty %d\n", i ? "\n" : "", world->name,
                ENTRIES[i].seed, ENTRIES[i].difficulty);
        CourseDef course;
        CHECK(world_course(world, ENTRIES[i].seed, edition, &course));
        Setup setup = setup_usual(world->rules, course.seed);
        setup.edition = edition;
        setup.difficulty = ENTRIES[i].difficulty;
        Stage *stage = stage_create(world->rules, &setup);
        print_tiles(stage_active(stage), page, &walls);
        if (world->rules == &LABYRINTH_RULES)
            print_rooms(&((Labyrinth *)stage->state)->roaming.maze, page);
        stage_destroy(stage);
    }
    return walls;
}

static void pin_world(const World *world, int edition) {
    char *made = NULL;
    size_t size = 0;
    FILE *page = open_memstream(&made, &size);
    uint64_t walls = print_world(world, edition, page);
    CHECK(fclose(page) == 0);

    char name[64];
    snprintf(name, sizeof name, "%s-walls-%d", world->name, edition);
    pin_hash(name, 1, walls); // A later edition is another pin, so this one has no second version.
    snprintf(name, sizeof name, "catalogue/edition-%d/%s.txt", edition, world->name);
    pin_text(name, made);
    free(made);
}

int main(void) {
    for (const World *world = WORLDS; world < WORLDS + WORLD_COUNT; world++)
        for (int edition = 1; edition <= EDITION; edition++) pin_world(world, edition);
}
