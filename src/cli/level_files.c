#include "cli/level_files.h"

#include <stdio.h>
#include <string.h>

#include "base/memory.h"
#include "cli/files.h"
#include "worlds/level/check.h"
#include "worlds/level/level_world.h"

Bytes level_file_take(Bytes file, const char *name) {
    Level level;
    Error error;
    bool good = level_read(&level, file, &error);
    if (good) {
        level_free(&level);
        Setup setup = level_setup(file);
        Stage *stage = stage_create(&LEVEL_RULES, &setup);
        good = level_check(stage, &(Tile){0}, &error);
        stage_destroy(stage);
    }
    if (good) return (Bytes){memcpy(memory_take(file.size, 1), file.bytes, file.size), file.size};
    fprintf(stderr, "%s: %s\n", name, error.text);
    return (Bytes){0};
}

Bytes level_file_read(const char *path) {
    size_t size = 0;
    uint8_t *file = file_read(path, LEVEL_MAX_BYTES, &size);
    Bytes level = file ? level_file_take((Bytes){file, size}, path) : (Bytes){0};
    free(file);
    return level;
}
