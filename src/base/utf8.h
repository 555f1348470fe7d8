// Characters as UTF-8.
#pragma once

#include <stdint.h>

enum { UTF8_MOST_BYTES = 4 };

// Returns the end of what it wrote.
char *utf8_write(char *to, uint32_t code);

// Moves `text` past a character. A byte that begins none is taken as Latin-1.
uint32_t utf8_read(const char **text);
