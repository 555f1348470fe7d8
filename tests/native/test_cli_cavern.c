// `plumb map --world cavern`.
#include <string.h>

#include "check.h"
#include "shell.h"

static int count(const char *text, const char *part) {
    int found = 0;
    for (; (text = strstr(text, part)); text++) found++;
    return found;
}

static void overlapping_parts_are_separate_sheets(void) {
    Ran flat = shell_plumb("map --world cavern --seed 1 --style maze --nodes 20 --weave 0");
    CHECK(flat.status == 0 && count(flat.out, "\n\n") == 0);
    int tiles = (int)strlen(flat.out) - count(flat.out, " ") - count(flat.out, "\n");
    CHECK_EQUAL(tiles, (20 + 2) * 7 * 7);

    Ran woven = shell_plumb("map --world cavern --seed 1 --style cave --nodes 60 --weave 1 "
                            "--braid 0.5 --branching 0.25");
    CHECK(woven.status == 0 && count(woven.out, "\n\n") == 1);
    CHECK(count(woven.out, "K") == 1 && count(woven.out, "E") == 1);
    tiles = (int)strlen(woven.out) - count(woven.out, " ") - count(woven.out, "\n");
    CHECK_EQUAL(tiles, (60 + 2) * 11 * 11);
}

static void a_value_out_of_range_is_refused(void) {
    shell_check_refuses("map --world cavern --seed 1 --style pit", 2, "maze, dungeon or cave");
    shell_check_refuses("map --world cavern --seed 1 --nodes 11", 2, "from 12 to 2000");
    shell_check_refuses("map --world cavern --seed 1 --nodes 2001", 2, "--nodes must be");
    shell_check_refuses("map --world cavern --seed 1 --branching 1.5", 2, "from 0 to 1");
    shell_check_refuses("map --world cavern --seed 1 --braid=-0.1", 2, "--braid must be");
    shell_check_refuses("map --world cavern --seed 1 --weave nan", 2, "--weave must be");
}

int main(void) {
    overlapping_parts_are_separate_sheets();
    a_value_out_of_range_is_refused();
}
