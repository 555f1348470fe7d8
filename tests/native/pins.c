#include "pins.h"

#include <inttypes.h>
#include <string.h>

#include "check.h"
#include "cli/files.h"

#define TESTS PLUMB_SOURCE_DIR "/tests/"

enum { MOST_BYTES = 1 << 20, LINE_SIZE = 128 };

void pin_text(const char *name, const char *text) {
    char path[1024];
    snprintf(path, sizeof path, TESTS "%s", name);
    if (getenv("PLUMB_RENEW_PINS")) {
        FILE *file = fopen(path, "w");
        CHECK_THAT(file && fputs(text, file) >= 0 && fclose(file) == 0, "cannot write %s", path);
    }
    char *pinned = file_read(path, MOST_BYTES, &(size_t){0});
    CHECK_THAT(pinned && strcmp(pinned, text) == 0,
               "%s no longer matches. If that is meant, run: make pins", path);
    free(pinned);
}

// Each line is a pin as a release had it: a name, a version and a hash.
static void check_against_releases(const char *name, int version, const char *pin) {
    FILE *file = fopen(TESTS "fixtures/released-pins.txt", "r");
    CHECK(file);
    size_t length = strlen(name);
    for (char line[LINE_SIZE]; fgets(line, sizeof line, file);) {
        if (strncmp(line, name, length) != 0 || line[length] != ' ') continue;
        long released = strtol(line + length, NULL, 10);
        CHECK_THAT(version > released || strcmp(line, pin) == 0,
                   "%s is not as it was released in version %ld: the change needs a higher one",
                   name, released);
    }
    CHECK(fclose(file) == 0);
}

void pin_hash(const char *name, int version, uint64_t hash) {
    char pin[LINE_SIZE];
    char file[LINE_SIZE];
    snprintf(pin, sizeof pin, "%s %d %016" PRIX64 "\n", name, version, hash);
    snprintf(file, sizeof file, "pins/%s.txt", name);
    if (version > 0) check_against_releases(name, version, pin);
    pin_text(file, pin);
}
