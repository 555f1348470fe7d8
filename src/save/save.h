// All that outlasts the tab, and its form as a set of small files, called parts. A save has two
// halves: one labyrinth, which is only ever replaced whole, and what stays with the player, which
// merges. Where the parts are kept is the caller's business. A Save owns all that it holds.
#pragma once

#include "save/entries.h"
#include "save/profile.h"
#include "worlds/labyrinth/progress.h"

enum { PART_MAX_SIZE = ENTRY_MAX_SIZE + 1024 };

// Each `_stored` hash is of a part as last read or written, or 0 if it has been neither.
typedef struct {
    // The labyrinth's half, which save_swap_labyrinths lists.
    Progress progress;
    uint64_t progress_stored;
    int32_t chunks_stored; // How many the stored progress counted.

    // The player's half.
    Profile profile;
    uint64_t profile_stored;
    Entries entries;
} Save;

// A part replaces any earlier one of the same kind, x and y.
typedef struct {
    FileKind kind;
    const char *name; // The kind's.
    int32_t x, y;     // A region's place, a ghost's slot and 0, or an entry's kind and key.
    int32_t size;
    bool of_labyrinth;
} SaveFile;

// A new player's.
void save_init(Save *save, const char *seed_text);

// Leaves it zeroed.
void save_free(Save *save);

// Takes in the part at the start of `bytes`, after save_init and before any play. The progress must
// come before its regions, and no part twice. Unless the result is READ_OK, nothing changes.
ReadStatus save_read(Save *save, const uint8_t *bytes, size_t size, SaveFile *part);

// Writes one part that has changed since it was last read or written. False if none has.
bool save_write_next(Save *save, uint8_t bytes[PART_MAX_SIZE], SaveFile *part);

typedef enum { LACKS_PROGRESS = 1, LACKS_ROOMS = 2, LACKS_PROFILE = 4 } SaveLack;

// What a whole save has and this one has not read, as a mask of SaveLack.
int save_lacks(const Save *save);

// Each exchanges one half. Nothing may be playing in a labyrinth that is swapped.
void save_swap_labyrinths(Save *a, Save *b);
void save_swap_players(Save *a, Save *b);

// Keeps the better of each of the player's records and entries. The labyrinth and the settings
// stay.
void save_merge(Save *into, const Save *from);
