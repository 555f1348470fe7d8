#include <string.h>

#include "base/random.h"
#include "check.h"
#include "link/link.h"
#include "shell.h"

#define MOUSE(second, fourth)                                                                      \
    "o---o---o---o\r\n" second "\r\no---o   o   o\r\n" fourth "\r\no---o---o---o\r\n\r\n"

static Ran succeed(const char *arguments) {
    Ran ran = shell_plumb(arguments);
    CHECK_THAT(ran.status == 0, "plumb %s: %s", arguments, ran.err);
    return ran;
}

static void a_bad_level_is_refused_by_its_place(void) {
    static const char *const CASES[][2] = {
        {"{\"rows\": [\"SE\", \".Q\"]}", "row 1, column 1"},
        {"{\"rows\": [\"SE\", \".\"]}", "row 1 (counting from 0)"},
        {"{\"rows\": [\"S#E\"]}", "the exit cannot be reached"},
        {"{\"rows\": [\"SLE\"]}", "belongs in the Labyrinth"},
        {"{\"rows\": [\"S.E\"], \"things\": [{\"kind\": \"plate\", \"at\": [9, 0]}]}",
         "thing 0 (plate)"},
        {"{\"rows\": [\"S.E\"], \"things\": [{\"kind\": \"shutter\", \"at\": [1, 0]}]}",
         "cannot be reached"},
        {MOUSE("| G |       |", "| S         |"), "the exit cannot be reached"},
        {MOUSE("|       |   |", "| S         |"), "no goal"},
        {MOUSE("| G     |   |", "|           |"), "no start"},
        {MOUSE("| G     |   |", "| S  x      |"), "line 4, column 6"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        shell_write("bad.txt", CASES[i][0]);
        shell_check_refuses("check bad.txt", EXIT_FAILURE, CASES[i][1]);
        shell_check_refuses("link bad.txt", EXIT_FAILURE, CASES[i][1]);
    }
}

static void the_autopilot_rolls_text_mazes(void) {
    shell_write("mouse.txt", MOUSE("| G     |   |", "| S         |"));
    succeed("pilot --level mouse.txt");
    shell_write("printed.txt", succeed("map --level mouse.txt").out);
    succeed("pilot --level printed.txt");
    shell_write("plain.txt", "  #####\n  #S  #\n  ### #\n  #E  #\n  #####\n");
    succeed("pilot --level plain.txt");
}

static void a_replay_carries_its_level_into_a_link(void) {
    succeed("pilot --trial 1 --record run.plumb");
    succeed("replay run.plumb");
    Replay run;
    Replay level;
    LinkNote note;
    CHECK_EQUAL(link_read(succeed("link run.plumb --from Ann").out, &run, &note), LINK_OK);
    CHECK(run.run.outcome == OUTCOME_WON && strcmp(note.from, "Ann") == 0);
    Ran ran = succeed("link " PLUMB_SOURCE_DIR "/levels/trials/01-*.json");
    CHECK_EQUAL(link_read(ran.out, &level, &note), LINK_OK);
    CHECK(level.run.ticks == 0 && course_equal(&level.run.course, &run.run.course));
    replay_free(&run);
    replay_free(&level);
    shell_check_refuses("map --trial 61", 2, "--trial");
}

// Each cell opens north or east, so all are joined.
static void a_contest_maze_of_full_size_is_rolled(void) {
    enum { CELLS = 32, WIDTH = 4 * CELLS + 1, LINES = 2 * CELLS + 1 };
    static char maze[LINES][WIDTH + 1 + 1];
    for (int y = 0; y < LINES; y++) {
        for (int x = 0; x < WIDTH; x++) maze[y][x] = (y % 2 ? "|   " : "o---")[x % 4];
        memcpy(&maze[y][WIDTH], "\r\n", 2);
    }
    maze[LINES - 1][WIDTH + 1] = maze[LINES - 1][WIDTH] = '\0';
    Random random = random_stream(1, 0, 0, "maze");
    for (int i = 0; i < CELLS * CELLS; i++) {
        int x = i % CELLS;
        int y = i / CELLS;
        bool north = y > 0 && (x == CELLS - 1 || random_percent(&random, 50));
        if (north) memset(&maze[2 * y][4 * x + 1], ' ', 3);
        if (!north && x < CELLS - 1) maze[2 * y + 1][4 * x + 4] = ' ';
    }
    maze[LINES - 2][2] = 'S';
    maze[1][WIDTH - 3] = 'G';
    shell_write("full.txt", (const char *)maze);
    succeed("check full.txt");
    CHECK(strstr(succeed("pilot --level full.txt").out, "finished"));
}

int main(void) {
    a_contest_maze_of_full_size_is_rolled();
    a_bad_level_is_refused_by_its_place();
    the_autopilot_rolls_text_mazes();
    a_replay_carries_its_level_into_a_link();
    return 0;
}
