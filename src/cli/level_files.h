// Levels from files, and the Trials that are built in. Whatever fails here has said why on stderr.
#pragma once

#include "base/bytes.h"

// As level_admit gives it. The caller frees its bytes, which are NULL if it fails.
Bytes level_file_read(const char *path);

// The same for a file that has been read already, which `name` stands for in a message.
Bytes level_file_take(Bytes file, const char *name);
