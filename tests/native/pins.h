// Pinned results, which every build must reproduce. `make pins` writes them anew.
#pragma once

#include <stdint.h>

// Fails the test unless the file tests/`name` holds `text`.
void pin_text(const char *name, const char *text);

// Pins a hash in tests/pins/. If `version` of it has been released, it must be as it was released,
// and renewing cannot change that: raise the version. Version 0 is for what no release promises.
void pin_hash(const char *name, int version, uint64_t hash);
