#include "save/entries.h"

#include <string.h>

#include "base/memory.h"

// `count` if there is none.
static int index_of(const Entries *entries, int32_t kind, int32_t key) {
    int i = 0;
    while (i < entries->count && (entries->list[i].kind != kind || entries->list[i].key != key))
        i++;
    return i;
}

const Entry *entries_find(const Entries *entries, int32_t kind, int32_t key) {
    int i = index_of(entries, kind, key);
    return i < entries->count ? &entries->list[i] : NULL;
}

bool entries_offer(Entries *entries, Entry entry) {
    size_t size = entry.contents.size;
    int i = index_of(entries, entry.kind, entry.key);
    if (i == ENTRIES_MAX_COUNT || size > ENTRY_MAX_SIZE) return false;
    Entry *kept = &entries->list[i];
    bool is_new = i == entries->count;
    if (is_new || entry.rank > kept->rank) {
        size_t total = entries->size - kept->contents.size + size;
        if (total > ENTRIES_MAX_SIZE) return false;
        uint8_t *copy = memory_take(size, 1);
        if (size > 0) memcpy(copy, entry.contents.bytes, size);
        free((void *)kept->contents.bytes);
        *kept = (Entry){entry.kind, entry.key, entry.rank, kept->flags, {copy, size}, true};
        entries->size = total;
        entries->count += is_new;
    }
    if (entry.flags & ~kept->flags) kept->changed = true;
    kept->flags |= entry.flags;
    return true;
}

bool entries_replace(Entries *entries, int32_t kind, int32_t key, Bytes contents) {
    if (bytes_equal(contents, entries_contents(entries, kind, key))) return true;
    const Entry *last = entries_find(entries, kind, key);
    int32_t rank = last ? int_min(last->rank, INT32_MAX - 1) + 1 : 0;
    return entries_offer(entries, (Entry){kind, key, rank, .contents = contents});
}

Bytes entries_contents(const Entries *entries, int32_t kind, int32_t key) {
    const Entry *entry = entries_find(entries, kind, key);
    return entry ? entry->contents : (Bytes){0};
}

bool entries_fit(const Entries *into, const Entries *from) {
    int count = into->count;
    size_t size = into->size;
    for (const Entry *entry = from->list; entry < from->list + from->count; entry++) {
        const Entry *kept = entries_find(into, entry->kind, entry->key);
        if (!kept) {
            count++;
            size += entry->contents.size;
        } else if (entry->rank > kept->rank && entry->contents.size > kept->contents.size) {
            size += entry->contents.size - kept->contents.size;
        }
    }
    return count <= ENTRIES_MAX_COUNT && size <= ENTRIES_MAX_SIZE;
}

void entries_free(Entries *entries) {
    for (int i = 0; i < entries->count; i++) free((void *)entries->list[i].contents.bytes);
    *entries = (Entries){0};
}
