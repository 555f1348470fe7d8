// Small files that stay with the player, each under a kind and a key. What their bytes mean is
// their owner's business: here they are stored, exported, imported and merged, all by one rule.
// A zeroed Entries is empty, and it owns the bytes.
#pragma once

#include "record/replay.h"

// A new kind of saved file is one more line here. Files store these numbers: add only at the end.
typedef enum {
    ENTRY_QUICK_RUN, // These two are app/suspend.h's.
    ENTRY_GATE_RUN,
    ENTRY_TRIAL,       // app/trials.h
    ENTRY_LEVEL,       // app/level_shelf.h
    ENTRY_PLAYER_NAME, // With which they sign links.
} EntryKind;

enum {
    ENTRY_MAX_SIZE = REPLAY_MAX_SIZE,
    ENTRIES_MAX_COUNT = 1024,
    ENTRIES_MAX_SIZE = 4 << 20, // Of all together.
};

typedef struct {
    int32_t kind; // An EntryKind, or one of a later build, which is carried along unread.
    int32_t key;
    // Of two under one key, the higher rank's bytes are kept: rank by a score to keep the best, or
    // by a time to keep the latest. To delete one, outrank it with no bytes.
    int32_t rank;
    uint32_t flags; // What has been earned for good, whatever the rank. A flag is never cleared.
    Bytes contents;
    bool changed; // Cleared by whoever saves it.
} Entry;

typedef struct {
    Entry list[ENTRIES_MAX_COUNT];
    int count;
    size_t size;
} Entries;

// NULL if there is none. It is good until the next change.
const Entry *entries_find(const Entries *entries, int32_t kind, int32_t key);

// Merges a copy of `entry` with any under its key. False, and nothing changes, past a limit.
bool entries_offer(Entries *entries, Entry entry);

// Puts a copy of `contents` under the key, with a rank above that of whatever is there, so that an
// older export never brings that back.
bool entries_replace(Entries *entries, int32_t kind, int32_t key, Bytes contents);

// Empty if there is none.
Bytes entries_contents(const Entries *entries, int32_t kind, int32_t key);

// Whether there is room to offer `into` all that `from` holds.
bool entries_fit(const Entries *into, const Entries *from);

void entries_free(Entries *entries);
