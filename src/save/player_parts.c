// The files that stay with the player: the profile, each ghost and each entry.
#include "record/limits.h"
#include "save/part.h"

static ReadStatus read_profile(Save *save, Envelope *envelope, SaveFile *part) {
    (void)part;
    Profile profile = save->profile;
    profile_pack(&envelope->contents, envelope->version, &profile);
    if (!envelope_finished(envelope) || save->profile_stored) return READ_DAMAGED;
    save->profile = profile;
    save->profile_stored = part_hash(&envelope->contents);
    return READ_OK;
}

static bool write_profile(Save *save, Pack *pack, SaveFile *part) {
    (void)part;
    profile_pack(pack, SAVE_VERSION, &save->profile);
    return part_changed(pack, &save->profile_stored);
}

// The ghosts too.
static void merge_profile(Save *into, const Save *from) {
    profile_merge(&into->profile, &from->profile);
}

// Returns the bytes of the ghost's replay, as a reader.
static Pack pack_ghost(Pack *pack, int32_t *slot, KeptGhost *ghost) {
    *slot = pack_int(pack, *slot, 0, PROFILE_GHOSTS - 1);
    ghost->serial = pack_int(pack, ghost->serial, 1, LIMIT_COUNT);
    size_t size = (size_t)pack_int(pack, (int32_t)ghost->replay.size, 0, GHOST_MAX_SIZE);
    return pack_reader(pack_block(pack, ghost->replay.bytes, size), size);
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

static bool write_ghost(Save *save, Pack *pack, SaveFile *part) {
    for (int slot = 0; slot < PROFILE_GHOSTS; slot++) {
        KeptGhost *ghost = &save->profile.ghosts[slot];
        if (!ghost->changed) continue;
        ghost->changed = false;
        part->x = slot;
        pack_ghost(pack, &part->x, ghost);
        return true;
    }
    return false;
}

static void pack_entry(Pack *pack, Entry *entry, SaveFile *part) {
    part->x = entry->kind = pack_int(pack, entry->kind, 0, LIMIT_COUNT);
    part->y = entry->key = pack_int(pack, entry->key, INT32_MIN, INT32_MAX);
    entry->rank = pack_int(pack, entry->rank, INT32_MIN, INT32_MAX);
    entry->flags = pack_bits(pack, entry->flags, 32);
    entry->contents = pack_bytes(pack, entry->contents, ENTRY_MAX_SIZE);
}

static ReadStatus read_entry(Save *save, Envelope *envelope, SaveFile *part) {
    Entries *entries = &save->entries;
    Entry entry = {0};
    pack_entry(&envelope->contents, &entry, part);
    if (!envelope_finished(envelope) || entries_find(entries, entry.kind, entry.key))
        return READ_DAMAGED;
    if (!entries_offer(entries, entry)) return READ_TOO_BIG;
    entries->list[entries->count - 1].changed = false;
    return READ_OK;
}

static bool write_entry(Save *save, Pack *pack, SaveFile *part) {
    for (int i = 0; i < save->entries.count; i++) {
        Entry entry = save->entries.list[i];
        if (!entry.changed) continue;
        save->entries.list[i].changed = false;
        pack_entry(pack, &entry, part);
        return true;
    }
    return false;
}

static void merge_entries(Save *into, const Save *from) {
    for (int i = 0; i < from->entries.count; i++)
        entries_offer(&into->entries, from->entries.list[i]);
}

const PartKind PROFILE_PART = {
    .kind = FILE_PROFILE,
    .name = "profile",
    .read = read_profile,
    .write_next = write_profile,
    .merge = merge_profile,
};

const PartKind GHOST_PART = {
    .kind = FILE_GHOST,
    .name = "ghost",
    .read = read_ghost,
    .write_next = write_ghost,
};

const PartKind ENTRY_PART = {
    .kind = FILE_ENTRY,
    .name = "entry",
    .read = read_entry,
    .write_next = write_entry,
    .merge = merge_entries,
};
