// The player's own levels and those that they were sent, each an entry in the save. The shelf never
// makes room by itself: when it is full it refuses. Of two copies, the one changed later is kept.
#pragma once

#include "save/entries.h"

enum {
    LEVEL_SHELF_MOST = 200,
    LEVEL_SHELF_MAX_SIZE = ENTRIES_MAX_SIZE / 2, // So that the rest of the save always has room.
};

// What is read borrows from the entries, until they next change.
typedef struct {
    int32_t key;
    int32_t changed_at; // In seconds, from any fixed moment.
    bool received;
    Bytes level;     // Its compact JSON.
    Bytes challenge; // The text of the link that brought it, if that had a run to beat.
    Bytes best;      // A replay, perhaps of an earlier draft: see level_shelf_best.
} ShelvedLevel;

// The next after `*place`, which starts at 0. False past the last.
bool level_shelf_next(const Entries *entries, int *place, ShelvedLevel *item);

// False, and `item` has only its key, if there is none.
bool level_shelf_find(const Entries *entries, int32_t key, ShelvedLevel *item);

// A key for a new level. `chance` is any random number.
int32_t level_shelf_new_key(const Entries *entries, int32_t chance);

// False, and nothing changes, if there is no room.
bool level_shelf_put(Entries *entries, ShelvedLevel item, int32_t now);
void level_shelf_remove(Entries *entries, int32_t key);

// The player's fastest win on the level as it now is, whatever it was then called, for the caller
// to free. It is empty if they have none.
Replay level_shelf_best(const ShelvedLevel *item);

// Keeps the player's own run with each level of which it is now the best. False if it did not fit.
bool level_shelf_add_run(Entries *entries, const Replay *replay, int32_t now);
