// What a kind of part must provide. Each is a row of PART_KINDS in save.c, and is then stored,
// exported, imported and merged with no more code. Most new things need only be an entry:
// entries.h.
#pragma once

#include "save/save.h"

typedef struct {
    FileKind kind;
    const char *name; // Its files are NAME_X_Y, and are read in the order of their names.
    // Whether it is set aside with its labyrinth, rather than staying with the player.
    bool of_labyrinth;

    // Takes in one file, and sets its x and y. Unless the result is READ_OK, nothing changes.
    ReadStatus (*read)(Save *save, Envelope *envelope, SaveFile *part);
    // Packs one file that has changed since it was last read or written, and sets its x and y.
    // False if none has.
    bool (*write_next)(Save *save, Pack *pack, SaveFile *part);
    // Adds what `from` has better or besides. Doing so twice must change nothing more. May be NULL.
    void (*merge)(Save *into, const Save *from);
} PartKind;

extern const PartKind PROGRESS_PART, REGION_PART, PROFILE_PART, GHOST_PART, ENTRY_PART;

// For a kind that tells change by its bytes. The hash of contents that were read, or written so
// far.
uint64_t part_hash(const Pack *contents);

// Whether `contents` differ from what `stored` is the hash of. It is their hash afterwards.
bool part_changed(const Pack *contents, uint64_t *stored);
