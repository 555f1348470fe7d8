#include <string.h>

#include "check.h"
#include "cli/files.h"
#include "runs.h"
#include "shell.h"
#include "worlds/labyrinth/labyrinth.h"

static Replay honest;

// Leaves the honest run's frames in run.plumb, under another account of them.
static void write_as(Run run) {
    Pack frames = honest.frames;
    frames.bit = frames.size * 8;
    Replay replay;
    replay_assemble(&replay, run, &frames);
    CHECK(file_write(shell_path("run.plumb"), replay.bytes, replay.size));
    replay_free(&replay);
}

static void it_succeeds_only_if_every_hash_agrees(void) {
    Run run = honest.run;
    write_as(run);
    Ran ran = shell_plumb("replay run.plumb");
    CHECK_THAT(ran.status == 0, "%s", ran.err);
    CHECK(strstr(ran.out, "labyrinth, seed \"tried & <tested>\": stopped at 10.00 s"));
    CHECK(strstr(ran.out, "600 ticks"));

    run.course.seed++;
    write_as(run);
    shell_check_refuses("replay run.plumb", 1, "differs from its recording by tick");
}

static void it_lists_the_inputs(void) {
    write_as(honest.run);
    CHECK_EQUAL(shell_plumb("replay run.plumb --inputs inputs.csv").status, 0);
    FILE *file = fopen(shell_path("inputs.csv"), "r");
    CHECK(file);
    int lines = 0;
    for (char line[64]; fgets(line, sizeof line, file); lines++)
        CHECK_EQUAL(strstr(line, ",1,1000000,-99\n") != NULL, lines == 99);
    CHECK(fclose(file) == 0 && lines == 600);

    shell_check_refuses("replay run.plumb --inputs ./run.plumb", 1, "will not write over");
    CHECK_EQUAL(shell_plumb("replay run.plumb").status, 0);
}

static void other_rules_still_show_their_result(void) {
    Run run = honest.run;
    run.rules_version++;
    memcpy(run.course.seed_text, "a\033[2J\302\233b", 9);
    write_as(run);
    Ran ran = shell_plumb("replay run.plumb");
    CHECK(ran.status == 1 && strstr(ran.err, "cannot be run again"));
    CHECK(strstr(ran.out, "seed \"a?[2J?b\": stopped at 10.00 s"));
}

static void bad_files_are_named(void) {
    CHECK(file_write(shell_path("short.plumb"), honest.bytes, honest.size / 2));
    shell_check_refuses("replay short.plumb", 1, "short.plumb is damaged");
    shell_write("notes.txt", "some notes");
    shell_check_refuses("replay notes.txt", 1, "notes.txt is not a Plumb replay");
    static uint8_t big[REPLAY_MAX_SIZE + 1];
    CHECK(file_write(shell_path("big.plumb"), big, sizeof big));
    shell_check_refuses("replay big.plumb", 1, "big.plumb is too big");
    shell_check_refuses("replay absent.plumb", 1, "absent.plumb");
}

int main(void) {
    Setup setup = setup_usual(&LABYRINTH_RULES, 5);
    honest = runs_record("labyrinth", &LABYRINTH_RULES, &setup, 600, 3, NULL);
    it_succeeds_only_if_every_hash_agrees();
    it_lists_the_inputs();
    other_rules_still_show_their_result();
    bad_files_are_named();
    replay_free(&honest);
}
