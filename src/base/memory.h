// Memory for things that live as long as a world does. The game's needs are bounded and fit its
// fixed heap, so running out is a bug and stops the program.
#pragma once

#include <stdlib.h>

// Zeroed. Release it with free().
static inline void *memory_take(size_t count, size_t size) {
    void *memory = calloc(count > 0 ? count : 1, size);
    if (!memory) abort();
    return memory;
}
