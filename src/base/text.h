// Text as the game keeps it: UTF-8, in arrays of fixed size.
#pragma once

#include <string.h>

// Copies as much as fits in `size` bytes with a NUL, cutting only between characters.
static inline void text_copy(char *to, size_t size, const char *text) {
    size_t length = strlen(text);
    if (length >= size) {
        length = size - 1;
        while (length > 0 && (text[length] & 0xC0) == 0x80) length--;
    }
    memcpy(to, text, length);
    to[length] = '\0';
}
