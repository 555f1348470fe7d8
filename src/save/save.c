#include "save/save.h"

#include "base/hash.h"
#include "save/part.h"

static const PartKind *const PART_KINDS[] = {
    &PROGRESS_PART, &PROFILE_PART, &REGION_PART, &GHOST_PART, &ENTRY_PART,
};
enum { PART_KIND_COUNT = COUNT_OF(PART_KINDS) };

uint64_t part_hash(const Pack *contents) {
    return hash_bytes(0, contents->bytes, pack_used(contents));
}

bool part_changed(const Pack *contents, uint64_t *stored) {
    uint64_t before = *stored;
    *stored = part_hash(contents);
    return *stored != before;
}

void save_init(Save *save, const char *seed_text) {
    *save = (Save){0};
    progress_init(&save->progress, seed_text);
}

void save_free(Save *save) {
    if (save->progress.layouts) progress_free(&save->progress);
    profile_free(&save->profile);
    entries_free(&save->entries);
    *save = (Save){0};
}

static SaveFile file_of(const PartKind *kind) {
    return (SaveFile){.kind = kind->kind, .name = kind->name, .of_labyrinth = kind->of_labyrinth};
}

ReadStatus save_read(Save *save, const uint8_t *bytes, size_t size, SaveFile *part) {
    Envelope envelope;
    ReadStatus status = envelope_open(&envelope, bytes, size);
    if (status != READ_OK) return status;
    if (envelope.size > PART_MAX_SIZE) return READ_TOO_BIG;
    for (int i = 0; i < PART_KIND_COUNT; i++) {
        if (PART_KINDS[i]->kind != envelope.kind) continue;
        *part = file_of(PART_KINDS[i]);
        part->size = (int32_t)envelope.size;
        return PART_KINDS[i]->read(save, &envelope, part);
    }
    return READ_FOREIGN;
}

bool save_write_next(Save *save, uint8_t bytes[PART_MAX_SIZE], SaveFile *part) {
    for (int i = 0; i < PART_KIND_COUNT; i++) {
        *part = file_of(PART_KINDS[i]);
        Pack file = envelope_begin(PART_KINDS[i]->kind, bytes, PART_MAX_SIZE);
        size_t head = pack_used(&file);
        Pack contents = pack_writer(bytes + head, PART_MAX_SIZE - head);
        if (!PART_KINDS[i]->write_next(save, &contents, part)) continue;
        file.bit += contents.bit;
        part->size = (int32_t)envelope_seal(&file); // The largest part has room to spare.
        return true;
    }
    return false;
}

int save_lacks(const Save *save) {
    return (save->progress_stored ? 0 : LACKS_PROGRESS) |
           (save->chunks_stored <= layouts_count(save->progress.layouts) ? 0 : LACKS_ROOMS) |
           (save->profile_stored ? 0 : LACKS_PROFILE);
}

void save_swap_labyrinths(Save *a, Save *b) {
    Save was = *a;
    a->progress = b->progress;
    a->progress_stored = b->progress_stored;
    a->chunks_stored = b->chunks_stored;
    b->progress = was.progress;
    b->progress_stored = was.progress_stored;
    b->chunks_stored = was.chunks_stored;
}

void save_swap_players(Save *a, Save *b) {
    Save was = *a;
    *a = *b;
    *b = was;
    save_swap_labyrinths(a, b);
}

void save_merge(Save *into, const Save *from) {
    for (int i = 0; i < PART_KIND_COUNT; i++)
        if (PART_KINDS[i]->merge) PART_KINDS[i]->merge(into, from);
}
