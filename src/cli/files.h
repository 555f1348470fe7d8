// Whole files in and out. Whatever fails here has already said why on stderr.
#pragma once

#include <stddef.h>

// Reads at most `limit` + 1 bytes, so that a caller can tell a file that is too large without
// reading it all. The caller frees the result. NULL if it cannot be read.
void *file_read(const char *path, size_t limit, size_t *size);

// Refuses to replace a file that file_read has read.
bool file_write(const char *path, const void *bytes, size_t size);
