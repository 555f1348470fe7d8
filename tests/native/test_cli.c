// `plumb map` and `plumb check`, as a user runs them.
#include <stb_image.h>
#include <string.h>
#include <sys/stat.h>

#include "check.h"
#include "cli/files.h"
#include "rooms.h"
#include "shell.h"

static void map_prints_the_maze(void) {
    Ran ran = shell_plumb("map --world labyrinth --seed 'any text' --rooms -2,-1,3,2 --png=a.png");
    CHECK_EQUAL(ran.status, 0);
    CHECK_EQUAL(strlen(ran.out), 24 * 37);
    Maze *maze = rooms_open_maze(hash_seed("any text"), 0, NULL);
    for (int y = 0; y < 24; y++) {
        for (int x = 0; x < 36; x++) {
            TileKind kind = map_kind(&maze->map, (Tile){x - 24, y - 12, 0});
            CHECK(kind > TILE_GOLD || ran.out[y * 37 + x] == ".#%^o$"[kind]);
        }
    }
    rooms_close_maze(maze);

    size_t size = 0;
    void *png = file_read(shell_path("a.png"), 1 << 20, &size);
    int width = 0;
    int height = 0;
    stbi_uc *pixels = stbi_load_from_memory(png, (int)size, &width, &height, &(int){0}, 1);
    CHECK(pixels && width == 36 * 16 && height == 24 * 16);
    for (int y = 0; y < 24; y++) {
        for (int x = 0; x < 36; x++) {
            int brightness = pixels[(y * 16 + 8) * width + x * 16 + 8];
            char mark = ran.out[y * 37 + x];
            // An obstacle may stand on the floor, but none does this near to the start.
            if (mark == '#' || (mark == '.' && y >= 12)) CHECK_EQUAL(brightness > 64, mark == '#');
        }
    }
    free(pixels);
    free(png);
    CHECK_EQUAL(strlen(shell_plumb("map --seed 1").out), 96 * 97);
}

static void check_names_doors_and_faults(void) {
    shell_write("hall.json", rooms_json(HALL, ""));
    const char *rows[ROOM_TILES];
    for (int i = 0; i < ROOM_TILES; i++) rows[i] = i == 5 ? "#..........." : HALL[i];
    shell_write("bad.json", rooms_json(rows, ""));
    Ran ran = shell_plumb("check bad.json hall.json");
    CHECK_EQUAL(ran.status, 1);
    CHECK(strcmp(ran.out, "hall.json: open north south\n") == 0);
    CHECK(strstr(ran.err, "bad.json: row 5, column 11") && strstr(ran.err, "east side"));
    CHECK_EQUAL(shell_plumb("check '" PLUMB_SOURCE_DIR "'/templates/*.json").status, 0);
    shell_check_refuses("check absent.json", 1, "cannot read absent.json");
    shell_check_refuses("check .", 1, "cannot read .");
    shell_check_refuses("check /dev/zero", 1, "the limit is 131072 bytes");
    shell_check_refuses("map --seed 1 --templates .", 2, "bad.json: row 5");
}

static void a_directory_replaces_its_shapes(void) {
    CHECK(mkdir(shell_path("mine"), 0700) == 0);
    shell_check_refuses("map --seed 1 --templates mine", 2, "holds no .json file");
    const char *rows[ROOM_TILES];
    for (int i = 0; i < ROOM_TILES; i++) rows[i] = i == 5 ? "#.#.#..#.#.#" : HALL[i];
    shell_write("mine/combed.json", rooms_json(rows, ", \"gold\": []"));
    shell_write("mine/._combed.json", "macOS was here");
    CHECK(!strstr(shell_plumb("map --seed 1").out, rows[5]));
    CHECK(strstr(shell_plumb("map --seed 1 --templates mine").out, rows[5]));

    CHECK(remove(shell_path("mine/combed.json")) == 0);
    shell_write("mine/combed.JSON.txt", rooms_json(rows, ", \"gold\": []"));
    shell_write("mine/other.txt", rooms_json(HALL, ""));
    Ran ran = shell_plumb("map --seed 1 --templates mine");
    CHECK(ran.status == 0 && strstr(ran.out, rows[5]) && strstr(ran.err, "other.txt is left out"));
    CHECK(strstr(shell_plumb("check mine/other.txt").err, "other.txt is left out"));
    shell_check_refuses("map --seed 1 --templates mine --png mine/combed.JSON.txt", 1,
                        "will not write over");
    shell_write("mine/combed.JSON", rooms_json(rows, ""));
    shell_check_refuses("map --seed 1 --templates mine", 2, "have the same name");
}

static void bad_arguments_are_explained(void) {
    static const char *const CASES[][2] = {
        {"", "Usage"},
        {"draw", "no command \"draw\""},
        {"check", "needs a file"},
        {"map", "needs --seed"},
        {"map --seed", "--seed needs a value"},
        {"map --seed --world labyrinth", "--seed needs a value"},
        {"map --seed 1 --seed 2", "given twice"},
        {"map --seed oak --world daily", "must be a date"},
        {"map --seed 1 --world moon", "no world \"moon\""},
        {"map --seed 1 --difficulty 4", "from 1 to 3"},
        {"map --seed 1 --difficulty 2x", "from 1 to 3"},
        {"map --seed 1 --rooms 1,2,3", "four whole numbers"},
        {"map --seed 1 --rooms 1,2,3,0", "at least 1"},
        {"map --seed 1 --rooms 0,0,70000,70000", "the limit is"},
        {"map --seed 1 --rooms 0,0,300,300 --png a.png", "the limit is 40000"},
        {"map --seed 1 --rooms 2000000000,0,1,1", "of the origin"},
        {"map --seed 1 --colour red", "--colour is not an option"},
        {"map --seed 1 spare", "unexpected argument \"spare\""},
        {"map --seed 1 --templates absent", "cannot read the directory absent"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) shell_check_refuses(CASES[i][0], 2, CASES[i][1]);
    shell_check_refuses("map --seed 1 --png absent/a.png", 1, "cannot write absent/a.png");
    Ran ran = shell_plumb("map --help");
    CHECK(ran.status == 0 && strstr(ran.out, "--templates DIR"));
}

static bool print_alike(const char *one, const char *other) {
    Ran first = shell_plumb(one);
    char *text = strdup(first.out);
    Ran second = shell_plumb(other);
    CHECK(first.status == 0 && second.status == 0);
    bool alike = strcmp(text, second.out) == 0;
    free(text);
    return alike;
}

static void a_seed_is_one_course_however_it_is_typed(void) {
    CHECK(print_alike("map --seed oak", "map --seed 'Oak '"));
    CHECK(!print_alike("map --seed oak --edition 1", "map --seed Oak --edition 1"));
    CHECK(print_alike("map --world daily --seed 2027-01-02", "map --world daily --seed 2027-1-2"));
}

int main(void) {
    a_seed_is_one_course_however_it_is_typed();
    map_prints_the_maze();
    check_names_doors_and_faults();
    a_directory_replaces_its_shapes();
    bad_arguments_are_explained();
}
