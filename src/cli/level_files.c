#include "cli/level_files.h"

#include <stdio.h>
#include <stdlib.h>

#include "cli/files.h"
#include "worlds/level/check.h"

Bytes level_file_take(Bytes file, const char *name) {
    Error error;
    Bytes json = level_admit(file, &(Tile){0}, &error);
    if (!json.bytes) fprintf(stderr, "%s: %s\n", name, error.text);
    return json;
}

Bytes level_file_read(const char *path) {
    size_t size = 0;
    uint8_t *file = file_read(path, LEVEL_MAX_BYTES, &size);
    Bytes level = file ? level_file_take((Bytes){file, size}, path) : (Bytes){0};
    free(file);
    return level;
}
