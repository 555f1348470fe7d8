// All that outlasts the tab, and its form as a set of small files, called parts: the progress, the
// profile, each region of layouts and each ghost. Where they are kept is the caller's business.
// A Save owns its progress and its profile.
#pragma once

#include "save/profile.h"
#include "worlds/labyrinth/progress.h"

enum { PART_MAX_SIZE = 320 * 1024 };

typedef struct {
    Progress progress;
    Profile profile;

    // Hashes of these two parts as last read or written, or 0 if they have been neither.
    uint64_t progress_stored, profile_stored;
    int32_t chunks_stored; // How many the stored progress counted.
} Save;

// A part replaces any earlier one of the same kind, x and y.
typedef struct {
    int32_t kind; // A FileKind.
    int32_t x, y; // A region's place, or a ghost's slot and 0.
    int32_t size;
} SaveFile;

// A new player's.
void save_init(Save *save, const char *seed_text);

// A new labyrinth for the same player. The caller drops the stored regions.
void save_restart(Save *save, const char *seed_text);

// Leaves it zeroed.
void save_free(Save *save);

// Takes in the part at the start of `bytes`, after save_init and before any play. The progress must
// come before its regions, and no part twice. Unless the result is READ_OK, nothing changes.
ReadStatus save_read(Save *save, const uint8_t *bytes, size_t size, SaveFile *part);

// Whether the progress, the profile and every region have been read.
bool save_is_whole(const Save *save);

// Writes one part that has changed since it was last read or written. False if none has.
bool save_write_next(Save *save, uint8_t bytes[PART_MAX_SIZE], SaveFile *part);
