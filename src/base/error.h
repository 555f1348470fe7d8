// Why something that a user wrote was refused, in a line fit to show them.
#pragma once

enum { ERROR_SIZE = 320 };

typedef struct {
    char text[ERROR_SIZE]; // No control codes, and no full stop. Cut short if need be.
} Error;

// Returns false, so that a reader can end with `return error_set(...)`. The arguments may
// include the error's own text.
[[gnu::format(printf, 2, 3)]] bool error_set(Error *error, const char *format, ...);

// Puts the place in front of a cause: "spot 2: " before "too small". Returns false.
[[gnu::format(printf, 2, 3)]] bool error_prefix(Error *error, const char *format, ...);
