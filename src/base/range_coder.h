// Codes bits in as little room as their odds allow. Like the Pack that it works through, one coder
// either writes or reads, and every call takes the value to write and returns the value coded.
// Links rest on its exact output, so it must never change.
#pragma once

#include "base/bytes.h"

typedef struct {
    Pack *pack;
    uint32_t low, high;
    uint32_t code; // A reader's next four bytes.
} RangeCoder;

// What has lately been seen in one context. Zero is nothing yet.
typedef struct {
    uint8_t counts[2];
} BitOdds;

// Numbers that are mostly small. It starts zeroed, and learns as it goes.
typedef struct {
    BitOdds longer[32], top[33], negative;
} NumberOdds;

RangeCoder coder_begin(Pack *pack);
void coder_end(RangeCoder *coder);

// The odds of 0 and of 1 are as the two weights, which must be above zero.
bool coder_bit(RangeCoder *coder, bool bit, const uint32_t weights[2]);

int32_t coder_number(RangeCoder *coder, NumberOdds *odds, int32_t value);
