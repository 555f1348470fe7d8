// A setting of a world's generator or of a thing. Its value is stored as a whole number.
#pragma once

#include <stdint.h>

typedef struct {
    const char *name;
    int32_t low, high, usual;
    int32_t scale;              // If not 0, people write the value divided by this.
    const char *const *choices; // If not NULL, people write choices[value].
} Option;

// People may write such a one as true or false.
static inline bool option_is_flag(const Option *option) {
    return option->low == 0 && option->high == 1 && !option->scale && !option->choices;
}
