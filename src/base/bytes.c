#include "base/bytes.h"

#include <string.h>

#include "base/numbers.h"

uint32_t pack_bits(Pack *pack, uint32_t value, int count) {
    if (pack->bit + (size_t)count > pack->size * 8) pack->failed = true;
    if (pack->failed) return 0;
    uint32_t found = 0;
    for (int done = 0; done < count;) {
        size_t at = pack->bit / 8;
        int shift = (int)(pack->bit % 8);
        int width = int_min(8 - shift, count - done);
        uint32_t mask = (1U << width) - 1;
        if (pack->output) {
            uint32_t earlier = shift > 0 ? pack->output[at] : 0;
            pack->output[at] = (uint8_t)(earlier | (value >> done & mask) << shift);
        }
        found |= ((uint32_t)pack->bytes[at] >> shift & mask) << done;
        done += width;
        pack->bit += (size_t)width;
    }
    return found;
}

uint64_t pack_u64(Pack *pack, uint64_t value) {
    uint64_t low = pack_bits(pack, (uint32_t)value, 32);
    return low | (uint64_t)pack_bits(pack, (uint32_t)(value >> 32), 32) << 32;
}

// The sign goes to the lowest bit, and the rest in groups of seven, each with a bit for "more".
int32_t pack_int(Pack *pack, int32_t value, int32_t low, int32_t high) {
    value = int_clamp(value, low, high);
    uint32_t rest = (uint32_t)value << 1 ^ (value < 0 ? UINT32_MAX : 0);
    uint32_t found = 0;
    bool more = true;
    for (int shift = 0; more && shift < 32; shift += 7, rest >>= 7) {
        found |= pack_bits(pack, rest, 7) << shift;
        more = pack_flag(pack, rest >> 7 != 0);
    }
    value = (int32_t)(found >> 1 ^ (found & 1 ? UINT32_MAX : 0));
    pack_require(pack, !more && value >= low && value <= high);
    return int_clamp(value, low, high);
}

void pack_text(Pack *pack, char *text, int size) {
    for (int i = 0; i < size; i++) {
        text[i] = (char)pack_bits(pack, pack->output ? (uint8_t)text[i] : 0, 8);
        if (text[i] == '\0') return;
    }
    text[size - 1] = '\0';
    pack->failed = true;
}

const uint8_t *pack_block(Pack *pack, const uint8_t *bytes, size_t size) {
    size_t at = pack_used(pack);
    if (size > pack->size - at) pack->failed = true;
    if (pack->failed) return NULL;
    if (pack->output && size > 0) memcpy(pack->output + at, bytes, size);
    pack->bit = (at + size) * 8;
    return pack->bytes + at;
}

Bytes pack_bytes(Pack *pack, Bytes block, int32_t most) {
    size_t size = (size_t)pack_int(pack, (int32_t)block.size, 0, most);
    const uint8_t *bytes = pack_block(pack, block.bytes, size);
    return (Bytes){bytes, bytes ? size : 0};
}

void pack_fields(Pack *pack, void *record, const Fields *fields, int rows) {
    int count = 0;
    for (int row = 0; row < rows; row++) count += fields[row].count;
    count = pack_int(pack, count, 0, count);
    for (const Fields *row = fields; count > 0; row++) {
        int32_t *values = (int32_t *)((char *)record + row->offset);
        for (int i = 0; i < row->count && count > 0; i++, count--) {
            int32_t value = pack_int(pack, values[i], row->low, row->high);
            if (!pack->output) values[i] = value;
        }
    }
}
