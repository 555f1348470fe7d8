#include "worlds/labyrinth/progress.h"

#include "base/hash.h"
#include "base/text.h"

void progress_init(Progress *progress, const char *seed_text) {
    *progress = (Progress){.seed = hash_seed(seed_text), .layouts = layouts_create()};
    text_copy(progress->seed_text, SEED_TEXT_SIZE, seed_text);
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
