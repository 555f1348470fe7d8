#include "app/level_shelf.h"

#include "base/memory.h"
#include "level/level.h"

// A removed level leaves an empty entry, so that an older export cannot bring it back.
enum { MOST_ENTRIES = ENTRIES_MAX_COUNT * 3 / 4 };

static void pack_item(Pack *pack, ShelvedLevel *item) {
    item->received = pack_flag(pack, item->received);
    item->level = pack_bytes(pack, item->level, LEVEL_MAX_BYTES);
    item->challenge = pack_bytes(pack, item->challenge, ENTRY_MAX_SIZE);
    item->best = pack_bytes(pack, item->best, REPLAY_MAX_SIZE);
}

static bool read_item(const Entry *entry, ShelvedLevel *item) {
    if (!entry || entry->kind != ENTRY_LEVEL) return false;
    ShelvedLevel read = {entry->key, entry->rank};
    Pack pack = pack_reader(entry->contents.bytes, entry->contents.size);
    pack_item(&pack, &read);
    if (!pack.failed) *item = read;
    return !pack.failed;
}

bool level_shelf_next(const Entries *entries, int *place, ShelvedLevel *item) {
    while (*place < entries->count)
        if (read_item(&entries->list[(*place)++], item)) return true;
    return false;
}

bool level_shelf_find(const Entries *entries, int32_t key, ShelvedLevel *item) {
    *item = (ShelvedLevel){key};
    return read_item(entries_find(entries, ENTRY_LEVEL, key), item);
}

int32_t level_shelf_new_key(const Entries *entries, int32_t chance) {
    const Entry *removed = NULL;
    int count = 0;
    for (const Entry *entry = entries->list; entry < entries->list + entries->count; entry++) {
        if (entry->kind != ENTRY_LEVEL) continue;
        count++;
        if (!entry->contents.size && (!removed || entry->rank < removed->rank)) removed = entry;
    }
    if (count >= MOST_ENTRIES && removed) return removed->key;
    while (entries_find(entries, ENTRY_LEVEL, chance)) chance = (int32_t)((uint32_t)chance + 1);
    return chance;
}

// An import may have overfilled it, and then what is there may still be changed.
static bool has_room(const Entries *entries, int32_t key, size_t size) {
    size_t before = entries_contents(entries, ENTRY_LEVEL, key).size;
    size_t total = 0;
    int count = 0;
    for (const Entry *entry = entries->list; entry < entries->list + entries->count; entry++) {
        if (entry->kind != ENTRY_LEVEL || !entry->contents.size) continue;
        total += entry->contents.size;
        count++;
    }
    return (before || count < LEVEL_SHELF_MOST) &&
           (size <= before || total - before + size <= LEVEL_SHELF_MAX_SIZE);
}

bool level_shelf_put(Entries *entries, ShelvedLevel item, int32_t now) {
    Pack pack = pack_writer(memory_take(ENTRY_MAX_SIZE, 1), ENTRY_MAX_SIZE);
    pack_item(&pack, &item);
    Entry entry = {ENTRY_LEVEL, item.key, now, .contents = {pack.bytes, pack_used(&pack)}};
    const Entry *last = entries_find(entries, ENTRY_LEVEL, item.key);
    if (last) entry.rank = int_max(now, int_min(last->rank, INT32_MAX - 1) + 1);
    bool kept =
        !pack.failed && has_room(entries, item.key, entry.contents.size) &&
        ((last && bytes_equal(last->contents, entry.contents)) || entries_offer(entries, entry));
    free(pack.output);
    return kept;
}

void level_shelf_remove(Entries *entries, int32_t key) {
    entries_replace(entries, ENTRY_LEVEL, key, (Bytes){0});
}

Replay level_shelf_best(const ShelvedLevel *item) {
    Replay kept;
    Replay best = {0};
    if (replay_open(&kept, item->best.bytes, item->best.size) == READ_OK &&
        level_plays_alike(kept.run.course.level, item->level)) {
        kept.run.course.level = item->level;
        kept.frames.bit = kept.frames.size * 8;
        replay_assemble(&best, kept.run, &kept.frames);
    }
    replay_free(&kept);
    return best;
}

bool level_shelf_add_run(Entries *entries, const Replay *replay, int32_t now) {
    const Run *run = &replay->run;
    bool kept = true;
    ShelvedLevel item;
    for (int place = 0; run->outcome == OUTCOME_WON && level_shelf_next(entries, &place, &item);) {
        if (!bytes_equal(item.level, run->course.level)) continue;
        Replay best = level_shelf_best(&item);
        item.best = (Bytes){replay->bytes, replay->size};
        if (!best.bytes || run->tally.clock < best.run.tally.clock)
            kept &= level_shelf_put(entries, item, now);
        replay_free(&best);
    }
    return kept;
}
