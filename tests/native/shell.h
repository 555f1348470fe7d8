// For tests named test_cli*: runs the real `plumb` command in a scratch directory.
#pragma once

#include <stddef.h>

typedef struct {
    int status;
    const char *out, *err; // Good until the next run.
} Ran;

// `arguments` goes through a shell.
Ran shell_plumb(const char *arguments);

// Fails the test unless it exits with `status` and says `words` on stderr.
void shell_check_refuses(const char *arguments, int status, const char *words);

// The path of a file in the scratch directory, good until the next call.
const char *shell_path(const char *name);
void shell_write(const char *name, const char *text);
