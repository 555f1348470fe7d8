#include "base/random.h"

Random random_stream(uint64_t seed, int32_t x, int32_t y, const char *purpose) {
    return (Random){hash_point(hash_text(seed, purpose), x, y)};
}

int random_between(Random *random, int low, int high) {
    return low + random_below(random, high - low + 1);
}

float random_float(Random *random, float low, float high) {
    return float_lerp(low, high, (float)(random_next(random) >> 8) / (1 << 24));
}

bool random_percent(Random *random, int percent) {
    return random_below(random, 100) < percent;
}

bool random_prefers(Random *random, int weight, int *total) {
    *total += weight;
    return random_below(random, *total) < weight;
}
