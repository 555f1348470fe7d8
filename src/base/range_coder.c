#include "base/range_coder.h"

enum { CODE_BYTES = 4, TOP_SHIFT = 24 };

static void shift_byte(RangeCoder *coder) {
    coder->code = coder->code << 8 | pack_bits(coder->pack, coder->low >> TOP_SHIFT, 8);
    coder->low <<= 8;
    coder->high = coder->high << 8 | UINT8_MAX;
}

RangeCoder coder_begin(Pack *pack) {
    RangeCoder coder = {pack, .high = UINT32_MAX};
    for (int i = 0; i < CODE_BYTES && !pack->output; i++) shift_byte(&coder);
    return coder;
}

void coder_end(RangeCoder *coder) {
    for (int i = 0; i < CODE_BYTES && coder->pack->output; i++) shift_byte(coder);
}

bool coder_bit(RangeCoder *coder, bool bit, const uint32_t weights[2]) {
    uint64_t range = coder->high - coder->low;
    uint32_t middle = coder->low + (uint32_t)(range * weights[0] / (weights[0] + weights[1]));
    if (!coder->pack->output) bit = coder->code > middle;
    if (bit)
        coder->low = middle + 1;
    else
        coder->high = middle;
    while ((coder->low ^ coder->high) >> TOP_SHIFT == 0) shift_byte(coder);
    return bit;
}

static bool learn_bit(RangeCoder *coder, BitOdds *odds, bool bit) {
    uint8_t *counts = odds->counts;
    bit = coder_bit(coder, bit, (uint32_t[]){2 * counts[0] + 1U, 2 * counts[1] + 1U});
    if (++counts[bit] == UINT8_MAX) *odds = (BitOdds){{counts[0] / 2, counts[1] / 2}};
    return bit;
}

// How many bits its size has, then those below the highest, and then its sign.
int32_t coder_number(RangeCoder *coder, NumberOdds *odds, int32_t value) {
    static const uint32_t EVEN[2] = {1, 1};
    uint32_t size = value < 0 ? -(uint32_t)value : (uint32_t)value;
    int length = 0;
    while (length < 32 && learn_bit(coder, &odds->longer[length], size >> length != 0)) length++;
    if (length == 0) return 0;
    uint32_t found = 1;
    for (int i = length - 2; i >= 0; i--) {
        bool bit = size >> i & 1;
        found = found << 1 | (found == 1 ? learn_bit(coder, &odds->top[length], bit)
                                         : coder_bit(coder, bit, EVEN));
    }
    return (int32_t)(learn_bit(coder, &odds->negative, value < 0) ? -found : found);
}
