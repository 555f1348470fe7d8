// Compresses a level's JSON, and whatever bytes lie round it. Each bit is foretold from the bytes
// before it and from those in the row above, so a Trial takes a few hundred bytes.
#pragma once

#include "base/range_coder.h"

// Writes `bytes`, or reads into them.
void coder_text(RangeCoder *coder, uint8_t *bytes, size_t size);
