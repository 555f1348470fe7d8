// A level or a text maze is refused with a cause, or else is written back alike, and can be played.
#include "base/embedded.h"
#include "check.h"
#include "fuzz.h"
#include "worlds/level/check.h"
#include "worlds/level/level_world.h"

static void check_reads_as(Bytes file, Bytes compact) {
    Level level;
    Error error;
    CHECK_THAT(level_read(&level, file, &error), "%s", error.text);
    Bytes again = level_write(&level, LAYOUT_COMPACT);
    CHECK_THAT(bytes_equal(again, compact), "%s\n%s", compact.bytes, again.bytes);
    free((void *)again.bytes);
    level_free(&level);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    Level level;
    Error error = {0};
    if (!level_read(&level, (Bytes){bytes, size}, &error)) {
        CHECK(error.text[0]);
        return 0;
    }
    Bytes compact = level_write(&level, LAYOUT_COMPACT);
    Bytes tidy = level_write(&level, LAYOUT_TIDY);
    level_free(&level);
    check_reads_as(tidy, compact);
    free((void *)level_admit(compact, &(Tile){0}, &error).bytes);

    Setup setup = level_setup(compact);
    Stage *stage = stage_create(&LEVEL_RULES, &setup);
    fuzz_play(stage);
    stage_destroy(stage);
    free((void *)compact.bytes);
    free((void *)tidy.bytes);
    return 0;
}

void fuzz_seeds(FuzzSink *sink) {
    static const char *const MAZES[] = {"o---o---o\n| G     |\no---o   o\n| S     |\no---o---o\n",
                                        "#####\r\n#S~E#\r\n#####"};
    for (int i = 0; i < COUNT_OF(MAZES); i++) sink((const uint8_t *)MAZES[i], strlen(MAZES[i]));
    for (int i = 0; i < embedded_trial_count; i++)
        sink(embedded_trials[i].bytes, embedded_trials[i].size);
}
