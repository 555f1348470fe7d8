// Packs numbers into bytes, lowest bit first, the same on every machine.
//
// One Pack either writes or reads, and every call does both: it takes the value to write and
// returns the value that is in the bytes. So a format is one function, and its reader cannot
// drift from its writer. A call that fails sets `failed` for good and returns a harmless value,
// so a format checks once, at its end. A Pack borrows its bytes.
#pragma once

#include <stddef.h>
#include <stdint.h>
#include <string.h>

// A run of bytes that someone else owns.
typedef struct {
    const uint8_t *bytes;
    size_t size;
} Bytes;

static inline Bytes bytes_of_text(const char *text) {
    return (Bytes){(const uint8_t *)text, strlen(text)};
}

static inline bool bytes_equal(Bytes a, Bytes b) {
    return a.size == b.size && (a.size == 0 || memcmp(a.bytes, b.bytes, a.size) == 0);
}

typedef struct {
    const uint8_t *bytes;
    uint8_t *output; // The same bytes when writing, and NULL when reading.
    size_t size;
    size_t bit; // The next one.
    bool failed;
} Pack;

static inline Pack pack_writer(uint8_t *bytes, size_t capacity) {
    return (Pack){.bytes = bytes, .output = bytes, .size = capacity};
}

static inline Pack pack_reader(const uint8_t *bytes, size_t size) {
    return (Pack){.bytes = bytes, .size = size};
}

// Whole and part bytes so far.
static inline size_t pack_used(const Pack *pack) {
    return (pack->bit + 7) / 8;
}

// Makes a reader fail unless `condition` holds. A writer fails only for lack of room.
static inline void pack_require(Pack *pack, bool condition) {
    if (!condition && !pack->output) pack->failed = true;
}

// The low `count` bits of `value`, up to 32.
uint32_t pack_bits(Pack *pack, uint32_t value, int count);
uint64_t pack_u64(Pack *pack, uint64_t value);

static inline bool pack_flag(Pack *pack, bool value) {
    return pack_bits(pack, value, 1);
}

// Takes fewer bits the nearer it is to zero. Out of range, a writer clamps and a reader fails.
int32_t pack_int(Pack *pack, int32_t value, int32_t low, int32_t high);

// A string that fits in `size` bytes with its NUL.
void pack_text(Pack *pack, char *text, int size);

// `size` whole bytes. Returns where they lie in the pack, or NULL.
const uint8_t *pack_block(Pack *pack, const uint8_t *bytes, size_t size);

// A block after its size, which is `most` at most. Returns it as it lies in the pack.
Bytes pack_bytes(Pack *pack, Bytes block, int32_t most);

// Neighbouring int32_t members of a struct that share a range.
typedef struct {
    uint16_t offset, count;
    int32_t low, high;
} Fields;

// The members of `record` that `fields` list, after their number. A reader leaves alone those that
// the bytes do not reach, so a format grows by adding fields at the end.
void pack_fields(Pack *pack, void *record, const Fields *fields, int rows);
