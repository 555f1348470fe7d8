#include "base/hash.h"

#include <string.h>

uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t size) {
    const uint8_t *byte = bytes;
    uint64_t folded = 0xCBF29CE484222325U;
    for (size_t i = 0; i < size; i++) folded = (folded ^ byte[i]) * 0x100000001B3U;
    return hash_mix(hash, folded);
}

uint64_t hash_text(uint64_t hash, const char *text) {
    return hash_bytes(hash, text, strlen(text));
}

uint64_t hash_vec2(uint64_t hash, Vec2 v) {
    int32_t bits[2];
    memcpy(bits, &v, sizeof bits);
    return hash_point(hash, bits[0], bits[1]);
}

uint64_t hash_seed(const char *text) {
    return hash_text(0, text);
}
