#define _POSIX_C_SOURCE 200809L // NOLINT: the standard way to ask for stat.
#include "cli/files.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

#include "base/memory.h"
#include "cli/arguments.h"

// The files that this command has read, by identity, since one file can have many paths.
typedef struct Source Source;
struct Source {
    dev_t device;
    ino_t inode;
    Source *next;
};
static Source *sources;

static void note_source(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0 || !S_ISREG(status.st_mode)) return;
    Source *source = memory_take(1, sizeof *source);
    *source = (Source){status.st_dev, status.st_ino, sources};
    sources = source;
}

static bool is_source(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0) return false;
    for (const Source *source = sources; source; source = source->next)
        if (source->device == status.st_dev && source->inode == status.st_ino) return true;
    return false;
}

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
    if (bytes) note_source(path);
    return bytes;
}

bool file_write(const char *path, const void *bytes, size_t size) {
    if (is_source(path))
        return complain("will not write over %s, which this command reads: name another file",
                        path);
    FILE *file = fopen(path, "wb");
    bool written = file && fwrite(bytes, 1, size, file) == size;
    if (file && fclose(file) != 0) written = false;
    return written || complain("cannot write %s: %s", path, strerror(errno));
}
