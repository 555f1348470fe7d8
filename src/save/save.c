#include "save/save.h"

#include "base/hash.h"
#include "record/limits.h"
#include "save/region.h"

enum { OFFSET_BITS = 16, OFFSET_STEPS = 1 << OFFSET_BITS };

// Saves hold these in this order: add only at the end.
static const Fields PROGRESS_FIELDS[] = {
    {offsetof(Progress, ball.tile), 2, -LIMIT_TILES, LIMIT_TILES},
    {offsetof(Progress, lantern), 2, -LIMIT_ROOMS, LIMIT_ROOMS},
    {offsetof(Progress, hearts), 1, 0, LIMIT_SMALL},
    {offsetof(Progress, shields), 1, 0, LIMIT_SMALL},
    {offsetof(Progress, carried), 1, 0, LIMIT_COUNT},
    {offsetof(Progress, banked), 1, 0, LIMIT_COUNT},
    {offsetof(Progress, streak), 1, 0, LIMIT_STREAK},
    {offsetof(Progress, dropped_at), 2, -LIMIT_TILES, LIMIT_TILES},
    {offsetof(Progress, dropped), 1, 0, LIMIT_COUNT},
    {offsetof(Progress, offers), 1, 0, LIMIT_COUNT},
    {offsetof(Progress, ring_gates), SEAL_COUNT, 0, LIMIT_COUNT},
    {offsetof(Progress, farthest), 1, 0, LIMIT_COUNT},
    {offsetof(Progress, rooms_seen), 1, 0, LIMIT_COUNT},
    {offsetof(Progress, gates_cleared), 1, 0, LIMIT_COUNT},
    {offsetof(Progress, lifetime_banked), 1, 0, LIMIT_COUNT},
    {offsetof(Progress, ticks_played), 1, 0, INT32_MAX},
};

static float pack_offset(Pack *pack, float offset) {
    int steps = int_clamp((int)(offset * OFFSET_STEPS), 0, OFFSET_STEPS - 1);
    return (float)pack_bits(pack, (uint32_t)steps, OFFSET_BITS) / OFFSET_STEPS;
}

// Returns the number of chunks that go with it.
static int32_t pack_progress(Pack *pack, Progress *progress) {
    progress->seed = pack_u64(pack, progress->seed);
    pack_text(pack, progress->seed_text, SEED_TEXT_SIZE);
    progress->begun = pack_flag(pack, progress->begun);
    progress->ball.offset.x = pack_offset(pack, progress->ball.offset.x);
    progress->ball.offset.y = pack_offset(pack, progress->ball.offset.y);
    pack_fields(pack, progress, PROGRESS_FIELDS, COUNT_OF(PROGRESS_FIELDS));
    uint8_t *levels = progress->perks.level;
    int perks = pack_int(pack, PERK_COUNT, 0, PERK_COUNT);
    for (int i = 0; i < perks; i++) levels[i] = (uint8_t)pack_int(pack, levels[i], 0, LIMIT_PERK);
    return pack_int(pack, layouts_count(progress->layouts), 0, LAYOUT_MAX_CHUNKS);
}

// Returns the bytes of the ghost's replay, as a reader.
static Pack pack_ghost(Pack *pack, int32_t *slot, KeptGhost *ghost) {
    *slot = pack_int(pack, *slot, 0, PROFILE_GHOSTS - 1);
    ghost->serial = pack_int(pack, ghost->serial, 1, LIMIT_COUNT);
    size_t size = (size_t)pack_int(pack, (int32_t)ghost->replay.size, 0, GHOST_MAX_SIZE);
    return pack_reader(pack_block(pack, ghost->replay.bytes, size), size);
}

void save_init(Save *save, const char *seed_text) {
    *save = (Save){0};
    progress_init(&save->progress, seed_text);
}

void save_restart(Save *save, const char *seed_text) {
    progress_free(&save->progress);
    progress_init(&save->progress, seed_text);
    save->progress_stored = 0;
}

void save_free(Save *save) {
    if (save->progress.layouts) progress_free(&save->progress);
    profile_free(&save->profile);
    *save = (Save){0};
}

static ReadStatus read_progress(Save *save, Envelope *envelope, uint64_t hash) {
    Progress progress = {.layouts = save->progress.layouts};
    int32_t chunks = pack_progress(&envelope->contents, &progress);
    if (!envelope_finished(envelope) || save->progress_stored) return READ_DAMAGED;
    save->progress = progress;
    save->progress_stored = hash;
    save->chunks_stored = chunks;
    return READ_OK;
}

static ReadStatus read_profile(Save *save, Envelope *envelope, uint64_t hash) {
    Profile profile = save->profile;
    profile_pack(&envelope->contents, &profile);
    if (!envelope_finished(envelope) || save->profile_stored) return READ_DAMAGED;
    save->profile = profile;
    save->profile_stored = hash;
    return READ_OK;
}

static ReadStatus read_region(Save *save, Pack *pack, SaveFile *part) {
    pack_require(pack, save->progress_stored && pack_u64(pack, 0) == save->progress.seed);
    RegionAt at = region_read(pack, save->progress.layouts);
    part->x = at.x;
    part->y = at.y;
    return pack->failed ? READ_DAMAGED : READ_OK;
}

static ReadStatus read_ghost(Save *save, Envelope *envelope, SaveFile *part) {
    KeptGhost ghost = {0};
    Pack file = pack_ghost(&envelope->contents, &part->x, &ghost);
    KeptGhost *slot = &save->profile.ghosts[part->x];
    if (!envelope_finished(envelope) || slot->replay.bytes) return READ_DAMAGED;
    ReadStatus status = replay_open(&ghost.replay, file.bytes, file.size);
    if (status == READ_OK) *slot = ghost;
    return status == READ_FOREIGN ? READ_DAMAGED : status;
}

ReadStatus save_read(Save *save, const uint8_t *bytes, size_t size, SaveFile *part) {
    Envelope envelope;
    ReadStatus status = envelope_open(&envelope, bytes, size);
    if (status != READ_OK) return status;
    if (envelope.size > PART_MAX_SIZE) return READ_TOO_BIG;
    *part = (SaveFile){.kind = (int32_t)envelope.kind, .size = (int32_t)envelope.size};
    switch (envelope.kind) {
    case FILE_PROGRESS:
        return read_progress(save, &envelope, hash_bytes(0, bytes, envelope.size));
    case FILE_PROFILE:
        return read_profile(save, &envelope, hash_bytes(0, bytes, envelope.size));
    case FILE_REGION:
        return read_region(save, &envelope.contents, part);
    case FILE_GHOST:
        return read_ghost(save, &envelope, part);
    default:
        return READ_FOREIGN;
    }
}

bool save_is_whole(const Save *save) {
    return save->progress_stored && save->profile_stored &&
           save->chunks_stored <= layouts_count(save->progress.layouts);
}

static Pack begin_part(SaveFile *part, FileKind kind, uint8_t *bytes) {
    *part = (SaveFile){.kind = (int32_t)kind};
    return envelope_begin(kind, bytes, PART_MAX_SIZE);
}

// False if it is just as `stored` says, where that is not NULL. The largest part has room to spare.
static bool seal_part(SaveFile *part, Pack *pack, uint64_t *stored) {
    part->size = (int32_t)envelope_seal(pack);
    if (!stored) return true;
    uint64_t before = *stored;
    *stored = hash_bytes(0, pack->bytes, (size_t)part->size);
    return *stored != before;
}

bool save_write_next(Save *save, uint8_t bytes[PART_MAX_SIZE], SaveFile *part) {
    Pack pack = begin_part(part, FILE_PROGRESS, bytes);
    Progress progress = save->progress; // Packing rounds it.
    save->chunks_stored = pack_progress(&pack, &progress);
    if (seal_part(part, &pack, &save->progress_stored)) return true;

    pack = begin_part(part, FILE_PROFILE, bytes);
    profile_pack(&pack, &save->profile);
    if (seal_part(part, &pack, &save->profile_stored)) return true;

    for (int i = 0; i < save->chunks_stored; i++) {
        const Chunk *chunk = layouts_chunk(progress.layouts, i);
        if (!chunk->changed) continue;
        RegionAt at = region_of(chunk->at);
        pack = begin_part(part, FILE_REGION, bytes);
        part->x = at.x;
        part->y = at.y;
        pack_u64(&pack, progress.seed);
        region_write(&pack, progress.layouts, at);
        return seal_part(part, &pack, NULL);
    }
    for (int slot = 0; slot < PROFILE_GHOSTS; slot++) {
        KeptGhost *ghost = &save->profile.ghosts[slot];
        if (!ghost->changed) continue;
        ghost->changed = false;
        pack = begin_part(part, FILE_GHOST, bytes);
        part->x = slot;
        pack_ghost(&pack, &part->x, ghost);
        return seal_part(part, &pack, NULL);
    }
    return false;
}
