#include "sim/progress.h"

#include <string.h>

#include "base/hash.h"

void progress_init(Progress *progress, const char *seed_text) {
    *progress = (Progress){.seed = hash_seed(seed_text), .layouts = layouts_create()};
    size_t length = strlen(seed_text);
    if (length >= SEED_TEXT_SIZE) {
        length = SEED_TEXT_SIZE - 1;
        while (length > 0 && (seed_text[length] & 0xC0) == 0x80) length--; // Inside a UTF-8 code.
    }
    memcpy(progress->seed_text, seed_text, length);
}

void progress_free(Progress *progress) {
    layouts_destroy(progress->layouts);
    progress->layouts = NULL;
}

int progress_seals(const Progress *progress) {
    int seals = 0;
    for (int ring = 0; ring < SEAL_COUNT; ring++)
        seals += progress->ring_gates[ring] >= GATES_PER_SEAL;
    return seals;
}
