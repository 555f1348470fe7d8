#include "rooms.h"

#include <string.h>

#include "base/memory.h"
#include "check.h"

Picture HALL = {"###......###", "#..........#", "#..........#", "#..........#",
                "#..........#", "#..........#", "#..........#", "#..........#",
                "#..........#", "#..........#", "#..........#", "###......###"};

const char *rooms_json(Picture picture, const char *more) {
    static const char MARKS[] = ".#^o";
    static char json[4096];
    int size = snprintf(json, sizeof json, "{\"layout\": [");
    for (int y = 0; y < ROOM_TILES; y++) {
        size += snprintf(json + size, sizeof json - size, "%s\n[", y ? "]," : "");
        for (int x = 0; picture[y][x]; x++)
            size += snprintf(json + size, sizeof json - size, "%s%d", x ? "," : "",
                             (int)strcspn(MARKS, (char[]){picture[y][x], 0}));
    }
    snprintf(json + size, sizeof json - size, "]]%s}\n", more);
    return json;
}

const char *rooms_drawn_json(Picture picture, const char *more) {
    static char json[4096];
    int size = snprintf(json, sizeof json, "{\"rows\": [");
    for (int y = 0; y < ROOM_TILES; y++)
        size += snprintf(json + size, sizeof json - size, "%s\n\"%s\"", y ? "," : "", picture[y]);
    snprintf(json + size, sizeof json - size, "]%s}\n", more);
    return json;
}

Template rooms_template(const char *name, Picture picture, const char *more) {
    return rooms_read(name, rooms_json(picture, more));
}

Template rooms_read(const char *name, const char *json) {
    Template template;
    Error error;
    CHECK_THAT(template_read(&template, name, json, strlen(json), &error), "%s in %s", error.text,
               json);
    return template;
}

void rooms_check_refused(const char *json, const char *words) {
    Error error = {0};
    CHECK_THAT(!template_read(&(Template){0}, "room", json, strlen(json), &error) &&
                   strstr(error.text, words),
               "expected \"%s\", not \"%s\"", words, error.text);
}

Maze *rooms_open_maze(uint64_t seed, int difficulty, const TemplateSet *templates) {
    Maze *maze = memory_take(1, sizeof(Maze));
    maze_init(maze, seed, difficulty, templates ? templates : templates_built_in(),
              layouts_create());
    return maze;
}

void rooms_close_maze(Maze *maze) {
    layouts_destroy(maze->layouts);
    free(maze);
}

int rooms_count_tiles(const Room *room, TileKind kind) {
    int count = 0;
    for (int y = 0; y < ROOM_TILES; y++)
        for (int x = 0; x < ROOM_TILES; x++) count += layers_top(room->tiles[y][x]) == kind;
    return count;
}

// Reads the saved layout, which is much quicker than furnishing the room.
static int doors_of(Maze *maze, RoomAt at) {
    if (!layouts_find(maze->layouts, chunk_of(at))) maze_room(maze, at);
    return layouts_find(maze->layouts, chunk_of(at))->rooms[room_index(at)].doors;
}

void rooms_count_steps(Maze *maze, Bounds area, RoomAt from, int *steps) {
    int count = area.width * area.height;
    RoomAt *queue = memory_take(count, sizeof(RoomAt));
    memset(steps, -1, count * sizeof *steps);
    queue[0] = from;
    steps[(from.y - area.y) * area.width + from.x - area.x] = 0;
    for (int head = 0, tail = 1; head < tail; head++) {
        RoomAt at = queue[head];
        for (Side side = 0; side < SIDE_COUNT; side++) {
            RoomAt next = room_beside(at, side);
            int x = next.x - area.x;
            int y = next.y - area.y;
            if (x < 0 || y < 0 || x >= area.width || y >= area.height) continue;
            bool open = doors_of(maze, at) & side_bit(side);
            CHECK_THAT(open == (bool)(doors_of(maze, next) & side_bit(side_opposite(side))),
                       "room %d,%d and its neighbour disagree on a door", at.x, at.y);
            if (!open || steps[y * area.width + x] >= 0) continue;
            steps[y * area.width + x] = steps[(at.y - area.y) * area.width + at.x - area.x] + 1;
            queue[tail++] = next;
        }
    }
    free(queue);
}

RoomAt rooms_lay_template(LayoutStore *layouts, ChunkAt chunk, const Template *template) {
    enum { PLACE = 3 * CHUNK_ROOMS + 7 };
    Chunk *added = layouts_add(layouts, chunk);
    CHECK(added);
    for (int i = 0; i < CHUNK_AREA; i++)
        added->rooms[i] = (RoomLayout){.doors = 15, .name = (uint16_t)layouts_intern(layouts, "")};
    added->rooms[PLACE] =
        (RoomLayout){template->doors, .name = (uint16_t)layouts_intern(layouts, template->name)};
    return chunk_room(chunk, PLACE);
}
