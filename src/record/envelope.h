// The wrapping of every file that the game writes: a signature, a kind, a version, a size, the
// contents and a checksum. Its layout never changes, so any build can tell a damaged file from one
// that a later build wrote.
#pragma once

#include "base/bytes.h"

// Files store these numbers: add only at the end.
typedef enum {
    FILE_REPLAY,
    FILE_PROGRESS,
    FILE_REGION,
    FILE_PROFILE,
    FILE_GHOST,
    FILE_ENTRY,
    FILE_KIND_COUNT
} FileKind;

// Raise one with any change to what its files hold, even an added field: an older build then
// leaves them alone instead of writing them back without it. Add a fixture of the new version.
enum { SAVE_VERSION = 2, REPLAY_VERSION = 2 };

// web/ knows these by number.
typedef enum {
    READ_OK,
    READ_FOREIGN, // Not this kind of file at all.
    READ_DAMAGED, // Cut short, altered, or holding something impossible.
    READ_NEWER,   // Whole, but from a later build.
    READ_TOO_BIG,
} ReadStatus;

typedef struct {
    FileKind kind;
    uint32_t version;
    size_t size; // With the wrapping.
    Pack contents;
} Envelope;

// Starts a file. Pack its contents into the result, and then seal it.
Pack envelope_begin(FileKind kind, uint8_t *bytes, size_t capacity);

// Returns the file's size, or 0 if it did not fit.
size_t envelope_seal(Pack *pack);

// Opens the file at the start of `bytes`. Others may follow it.
ReadStatus envelope_open(Envelope *envelope, const uint8_t *bytes, size_t size);

// Whether the contents were read without fault, and to their end.
bool envelope_finished(const Envelope *envelope);
