// Templates that are drawn in `rows`: what is read, what is refused, and how it turns.
#include <string.h>

#include "check.h"
#include "rooms.h"
#include "worlds/labyrinth/gen/contents.h"
#include "worlds/labyrinth/gen/orientation.h"

static Picture BEND = {"#####..#####", "#c.........#", "#..$.......#", "#...66.....#",
                       "#..........#", "#..O........", "#...........", "#..X...I...#",
                       "#..........#", "#.B........#", "#..........#", "############"};

#define ICY_COIN ", \"legend\": {\"I\": \"~$\"}"
#define WIRED                                                                                      \
    ICY_COIN ", \"things\": [{\"kind\": \"plate\", \"at\": [2, 4], \"signal\": \"a\"},"            \
             "{\"kind\": \"shutter\", \"at\": [8, 1], \"to\": [8, 3], \"signal\": \"a\"},"         \
             "{\"kind\": \"fan\", \"at\": [1.25, 8], \"facing\": \"east\"}]"

static void rows_give_doors_floors_and_gold(void) {
    Template room = rooms_read("bend", rooms_drawn_json(BEND, WIRED ", \"ring\": 2"));
    CHECK_EQUAL(room.doors, side_bit(SIDE_NORTH) | side_bit(SIDE_EAST));
    CHECK(room.edition == 2 && room.ring == 2 && room.role == ROLE_CALM);
    CHECK_EQUAL(room.tiles[7][7].floor, TILE_ICE);
    CHECK_EQUAL(room.thing_count, 3);
    CHECK_EQUAL(room.spot_count, 0);
    CHECK_EQUAL(room.gold_count, 3);
    CHECK(room.chest && room.gold[0].x == 2 && room.gold[0].y == 9);
}

static void check_refused_row(int y, const char *row, const char *words) {
    const char *rows[ROOM_TILES];
    memcpy(rows, BEND, sizeof rows);
    rows[y] = row;
    rooms_check_refused(rooms_drawn_json(rows, ICY_COIN), words);
}

static void bad_rows_are_refused_with_their_cause(void) {
    check_refused_row(0, "#####.O#####", "needs . at positions 5 and 6");
    check_refused_row(0, "##........##", "needs # at positions 0-2 and 9-11");
    check_refused_row(11, "#.##########", "row 11, column 1");
    check_refused_row(4, "#....S.....#", "a room cannot have a start");
    check_refused_row(4, "#....Z.....#", "Z is not a mark");
    check_refused_row(4, "#$$$$$$....#", "at most 8 coins");
    check_refused_row(4, "#....B.....#", "one may be a chest");
    check_refused_row(4, "############", "cannot pass from the north door to the east door");
    check_refused_row(8, "############", "reach this gold");
    rooms_check_refused("{\"rows\": [\"###\", \"#.#\", \"###\"]}", "12 rows of 12 marks");
}

static void bad_keys_are_refused_with_their_cause(void) {
    static const char *const CASES[][2] = {
        {WIRED ", \"role\": \"puzzle\"", "a puzzle needs a \"solution\""},
        {WIRED ", \"role\": \"puzzle\", \"solution\": \"b\"", "nothing listens to this signal"},
        {WIRED ", \"solution\": \"a\"", "only a room whose role is \"puzzle\""},
        {WIRED ", \"role\": \"demanding\", \"spawnPoint\": true", "a spawn point must be calm"},
        {WIRED ", \"ring\": 6", "ring"},
        {WIRED ", \"edition\": 1", "edition"},
        {WIRED ", \"gold\": []", "gold"},
        {ICY_COIN ", \"things\": [{\"kind\": \"marble\", \"at\": [0, 0]}]", "inside a wall"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++)
        rooms_check_refused(rooms_drawn_json(BEND, CASES[i][0]), CASES[i][1]);
}

static TileLayers under(const Room *room, Tile tile) {
    RoomCell cell = room_cell_of(tile);
    return room->tiles[cell.y][cell.x];
}

// Each thing is found again by the tiles round it, which are turned by other code.
static void things_turn_with_the_room(void) {
    Template template = rooms_read(
        "bend", rooms_drawn_json(BEND, ICY_COIN ", \"things\": [{\"kind\": \"ferry\", \"at\": [3, "
                                                "5], \"to\": [3, 7]}, {\"kind\": \"fan\", \"at\": "
                                                "[4.25, 3], \"facing\": \"east\"}], \"route\": "
                                                "[{\"go\": [7, 7]}]"));
    TemplateSet *set = templates_create(&template, 1, NULL);
    for (int orientation = 0; orientation < ORIENTATION_COUNT; orientation++) {
        Maze *maze = rooms_open_maze(1, 0, set);
        RoomAt at = rooms_lay_template(maze->layouts, (ChunkAt){-3, 2}, &template);
        RoomLayout *layout = &maze_find_chunk(maze, chunk_of(at))->rooms[room_index(at)];
        layout->orientation = (uint8_t)orientation;
        layout->doors = (uint8_t)orient_doors(template.doors, orientation);
        const Room *room = maze_room(maze, at);
        ThingDef ferry;
        ThingDef fan;
        CHECK(contents_thing(room, 0, &ferry) && contents_thing(room, 1, &fan));
        CHECK(room_equal(room_of(ferry.at.tile), at));
        CHECK_EQUAL(under(room, ferry.at.tile).floor, TILE_HOLE);
        CHECK_EQUAL(under(room, thing_far_end(&ferry).tile).floor, TILE_PIT);
        CHECK_EQUAL(under(room, fan.at.tile).floor, TILE_CURRENT);
        CHECK_EQUAL(under(room, fan.at.tile).direction, fan.facing);
        CHECK_NEAR(vec2_dot(vec2_sub(fan.at.offset, vec2(0.5F, 0.5F)), side_vector(fan.facing)),
                   0.25, 1e-4);
        CHECK_EQUAL(fan.mirrored, orientation >= ORIENTATION_MIRRORED);
        Route route;
        contents_route(room, &route);
        CHECK_EQUAL(under(room, route.steps[0].to).floor, TILE_ICE);
        rooms_close_maze(maze);
    }
    templates_destroy(set);
}

int main(void) {
    rows_give_doors_floors_and_gold();
    bad_rows_are_refused_with_their_cause();
    bad_keys_are_refused_with_their_cause();
    things_turn_with_the_room();
}
