// Runs a fuzz target on its seeds, and on each input that once broke it: those in findings/ under
// its name. Given a directory, it also writes them all there, to start a corpus.
#include <glob.h>

#include "check.h"
#include "fuzz.h"

static const char *corpus;
static int input_count;

static void try_input(const uint8_t *bytes, size_t size) {
    input_count++;
    LLVMFuzzerTestOneInput(bytes, size);
    if (!corpus) return;
    char path[4096];
    snprintf(path, sizeof path, "%s/seed-%d", corpus, input_count);
    FILE *file = fopen(path, "wb");
    CHECK(file && fwrite(bytes, 1, size, file) == size && fclose(file) == 0);
}

static void try_finding(const char *path) {
    static uint8_t bytes[REPLAY_MAX_SIZE];
    puts(path);
    FILE *file = fopen(path, "rb");
    CHECK(file);
    size_t size = fread(bytes, 1, sizeof bytes, file);
    fclose(file);
    try_input(bytes, size);
}

int main(int argc, char **argv) {
    corpus = argc > 1 ? argv[1] : NULL;
    fuzz_seeds(try_input);
    CHECK(input_count > 0);

    glob_t findings = {0};
    glob(PLUMB_SOURCE_DIR "/tests/fuzz/findings/" FUZZ_TARGET "/*", 0, NULL, &findings);
    for (size_t i = 0; i < findings.gl_pathc; i++) try_finding(findings.gl_pathv[i]);
    globfree(&findings);
    return 0;
}
