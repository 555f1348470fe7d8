#include "record/envelope.h"

#include "base/hash.h"

enum {
    SIGNATURE = 'P' | 'L' << 8 | 'M' << 16 | 'B' << 24,
    SIZE_AT = 6,
    HEAD_SIZE = 10,
    CHECKSUM_SIZE = 8,
};

static uint32_t version_of(FileKind kind) {
    return kind == FILE_REPLAY ? REPLAY_VERSION : SAVE_VERSION;
}

Pack envelope_begin(FileKind kind, uint8_t *bytes, size_t capacity) {
    Pack pack = pack_writer(bytes, capacity);
    pack_bits(&pack, SIGNATURE, 32);
    pack_bits(&pack, kind, 8);
    pack_bits(&pack, version_of(kind), 8);
    pack_bits(&pack, 0, 32);
    return pack;
}

size_t envelope_seal(Pack *pack) {
    size_t body = pack_used(pack);
    pack->bit = (size_t)SIZE_AT * 8;
    pack_bits(pack, (uint32_t)body + CHECKSUM_SIZE, 32);
    pack->bit = body * 8;
    pack_u64(pack, hash_bytes(0, pack->bytes, body));
    return pack->failed ? 0 : pack_used(pack);
}

ReadStatus envelope_open(Envelope *envelope, const uint8_t *bytes, size_t size) {
    Pack pack = pack_reader(bytes, size);
    if (pack_bits(&pack, 0, 32) != SIGNATURE) return READ_FOREIGN;
    uint32_t kind = pack_bits(&pack, 0, 8);
    uint32_t version = pack_bits(&pack, 0, 8);
    size_t whole = pack_bits(&pack, 0, 32);
    if (whole > size || whole < HEAD_SIZE + CHECKSUM_SIZE) return READ_DAMAGED;

    size_t body = whole - CHECKSUM_SIZE;
    pack.bit = body * 8;
    if (pack_u64(&pack, 0) != hash_bytes(0, bytes, body)) return READ_DAMAGED;
    if (kind >= FILE_KIND_COUNT || version > version_of((FileKind)kind)) return READ_NEWER;
    *envelope = (Envelope){(FileKind)kind, version, whole,
                           pack_reader(bytes + HEAD_SIZE, body - HEAD_SIZE)};
    return READ_OK;
}

bool envelope_finished(const Envelope *envelope) {
    const Pack *contents = &envelope->contents;
    return !contents->failed && pack_used(contents) == contents->size;
}
