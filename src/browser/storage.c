// What web/engine/save.js calls.
#include "browser/storage.h"

#include <emscripten.h>

#define EXPORT EMSCRIPTEN_KEEPALIVE

// In storage.js, beside this file. Mounts IDBFS, and offers it to the page as `disk`.
void storage_mount(void);

// What became of one part, as the page hears it.
typedef struct {
    ReadStatus status;
    SaveFile file;
} PartResult;

typedef struct {
    SaveFile file;
    const uint8_t *bytes;
    size_t size;
} WrittenPart;

// How far a labyrinth has been played.
typedef struct {
    const char *seed;
    uint32_t ticks;
    int32_t rooms, seals;
} Journey;

static Save player_save;
static Save spare_save; // For reading another save without touching the player's.

Save *storage_save(void) {
    return &player_save;
}

EXPORT void storage_open(void) {
    storage_mount();
}

// Makes one of the two a new player's.
EXPORT Save *storage_create(bool spare, const char *seed) {
    Save *save = spare ? &spare_save : &player_save;
    save_init(save, seed);
    return save;
}

EXPORT void storage_free(Save *save) {
    save_free(save);
}

// Looks only at the envelope, and so learns only the part's kind and size.
EXPORT const PartResult *storage_check(const uint8_t *bytes, size_t size) {
    static PartResult result;
    Envelope envelope = {0};
    result.status = envelope_open(&envelope, bytes, size);
    result.file = (SaveFile){.kind = envelope.kind, .size = (int32_t)envelope.size};
    return &result;
}

EXPORT const PartResult *storage_read(Save *save, const uint8_t *bytes, size_t size) {
    static PartResult result;
    result.status = save_read(save, bytes, size, &result.file);
    return &result;
}

// NULL if no part has changed.
EXPORT const WrittenPart *storage_write_next(Save *save) {
    static uint8_t bytes[PART_MAX_SIZE];
    static WrittenPart part;
    if (!save_write_next(save, bytes, &part.file)) return NULL;
    part.bytes = bytes;
    part.size = (size_t)part.file.size;
    return &part;
}

EXPORT int storage_lacks(Save *save) {
    return save_lacks(save);
}

EXPORT void storage_swap_labyrinths(Save *a, Save *b) {
    save_swap_labyrinths(a, b);
}

EXPORT void storage_swap_players(Save *a, Save *b) {
    save_swap_players(a, b);
}

EXPORT void storage_merge(Save *into, Save *from) {
    save_merge(into, from);
}

EXPORT bool storage_has_room(Save *into, Save *from) {
    return entries_fit(&into->entries, &from->entries);
}

EXPORT int32_t *storage_settings(Save *save) {
    return save->profile.settings;
}

EXPORT const Journey *storage_journey(Save *save) {
    static Journey journey;
    const Progress *progress = &save->progress;
    journey = (Journey){progress->seed_text, progress->ticks_played, progress->rooms_seen,
                        progress_seals(progress)};
    return &journey;
}
