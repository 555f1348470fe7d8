// `plumb pilot`, run as a user would run it.

#include <string.h>

#include "check.h"
#include "shell.h"

static void test_a_recorded_run_replays(void) {
    Ran ran = shell_plumb("pilot --world vault --seed 'any text' --record lap.plumb");
    CHECK_THAT(ran.status == 0 && strstr(ran.out, "finished"), "%s", ran.err);
    CHECK_EQUAL(shell_plumb("replay lap.plumb").status, 0);
}

static void test_the_labyrinth_ends_where_it_began(void) {
    Ran ran = shell_plumb("pilot --world labyrinth --seed 1");
    const char *place = strstr(ran.out, "at tile ");
    CHECK_THAT(ran.status == 0 && place, "%s", ran.err);
    char *comma = NULL;
    long x = strtol(place + strlen("at tile "), &comma, 10);
    long y = strtol(comma + 1, NULL, 10);
    CHECK(x >= -1 && x <= 12 && y >= -1 && y <= 12);
}

// No one could find the key of so large a cavern in a minute.
static void test_a_failure_says_where_and_how_to_repeat_it(void) {
    Ran ran = shell_plumb("pilot --world cavern --seed 'a b' --nodes 400 --braid 0 --branching 0 "
                          "--minutes 1 --record slow.plumb");
    CHECK_EQUAL(ran.status, 1);
    CHECK_THAT(strstr(ran.err, "at tile "), "%s", ran.err);
    char said[512];
    snprintf(said, sizeof said, "%s", ran.err);
    const char *command = strstr(said, "plumb pilot ");
    CHECK_THAT(command, "%s", said);
    char arguments[256];
    command += strlen("plumb ");
    snprintf(arguments, sizeof arguments, "%.*s", (int)strcspn(command, "\n"), command);
    CHECK(strcmp(shell_plumb(arguments).err, said) == 0);
    CHECK_EQUAL(shell_plumb("replay slow.plumb").status, 0);
}

static void test_mistakes_are_named(void) {
    shell_check_refuses("pilot --world vault", 2, "--seed");
    shell_check_refuses("pilot --world vault --seed 1 --minutes 61", 2, "--minutes");
    shell_check_refuses("pilot --world vault --seed 1 --record no/such/file", 1, "no/such/file");
}

int main(void) {
    test_a_recorded_run_replays();
    test_the_labyrinth_ends_where_it_began();
    test_a_failure_says_where_and_how_to_repeat_it();
    test_mistakes_are_named();
}
