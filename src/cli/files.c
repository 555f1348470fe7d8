#include "cli/files.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "base/memory.h"
#include "cli/arguments.h"

void *file_read(const char *path, size_t limit, size_t *size) {
    FILE *file = fopen(path, "rb");
    void *bytes = memory_take(limit + 1, 1);
    if (file) *size = fread(bytes, 1, limit + 1, file);
    if (!file || ferror(file)) {
        complain("cannot read %s: %s", path, strerror(errno));
        free(bytes);
        bytes = NULL;
    }
    if (file) fclose(file);
    return bytes;
}

bool file_write(const char *path, const void *bytes, size_t size) {
    FILE *file = fopen(path, "wb");
    bool written = file && fwrite(bytes, 1, size, file) == size;
    if (file && fclose(file) != 0) written = false;
    return written || complain("cannot write %s: %s", path, strerror(errno));
}
