// Edition 1's walls never move. Each page of fixtures/release-1/walls is what release 1.1 printed.
#include <string.h>

#include "base/numbers.h"
#include "check.h"
#include "cli/files.h"
#include "shell.h"

#define PAGES PLUMB_SOURCE_DIR "/tests/fixtures/release-1/walls/"

static bool is_wall(char mark) {
    return mark == '#' || mark == '%';
}

// `course` is a line of options with its map below. Returns the course after it.
static const char *check_course(const char *course) {
    int length = (int)strcspn(course, "\n");
    char arguments[256];
    snprintf(arguments, sizeof arguments, "map --edition 1 %.*s", length, course);
    Ran ran = shell_plumb(arguments);
    CHECK_THAT(ran.status == 0, "%s: %s", arguments, ran.err);
    const char *then = course + length + 1;
    for (const char *now = ran.out; *now; now++, then++) {
        bool either_is_wall = is_wall(*now) || is_wall(*then);
        CHECK_THAT(*then && (*now == *then || !either_is_wall), "%s differs at character %td",
                   arguments, now - ran.out);
    }
    CHECK_THAT(!*then || *then == '-', "%s has lost rows", arguments);
    return then;
}

int main(void) {
    static const char *const NAMES[] = {"labyrinth", "well", "vault", "cavern", "daily", "dash"};
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        char path[1024];
        snprintf(path, sizeof path, PAGES "%s.txt", NAMES[i]);
        char *page = file_read(path, 1 << 20, &(size_t){0});
        CHECK(page);
        for (const char *course = page; *course;) course = check_course(course);
        free(page);
    }
}
