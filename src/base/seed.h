// Seeds as people type them. Case, spacing, the shape of a quotation mark, full-width letters and
// the way that an accent is encoded make no difference: "Café ", "café" and "CAFÉ" are one seed.
#pragma once

#include <stdint.h>

// For plain lower-case text it is hash_seed's number. It must never change.
uint64_t seed_from_typed(const char *text);
