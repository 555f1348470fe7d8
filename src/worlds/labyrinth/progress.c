#include "worlds/labyrinth/progress.h"

#include <string.h>

#include "base/text.h"

void progress_init(Progress *progress, const char *seed_text) {
    *progress = (Progress){.seed = hash_seed(seed_text), .layouts = layouts_create()};
    text_copy(progress->seed_text, SEED_TEXT_SIZE, seed_text);
}

void progress_free(Progress *progress) {
    layouts_destroy(progress->layouts);
    progress->layouts = NULL;
}

int progress_ring_to_seal(const Progress *progress) {
    for (int ring = 1; ring <= SEAL_COUNT; ring++)
        if (!(progress->sealed & ring_bit(ring))) return ring;
    return 0;
}

void progress_migrate(Progress *progress) {
    for (int ring = 1; ring <= SEAL_COUNT; ring++)
        if (progress->ring_gates[ring - 1] >= GATES_PER_SEAL) progress->sealed |= ring_bit(ring);
    memcpy(progress->owned.level, progress->loadout.level, CHARM_COUNT);
    progress->owned.more_slots = int_max(loadout_charms(&progress->loadout) - FIRST_SLOTS, 0);
}
