// The player's one Save. web/storage/storage.js fills it, replaces it and keeps it in IDBFS; the
// game only reads and changes it.
#pragma once

#include "save/save.h"

// Always the same address. What is there is valid from each of openStorage's `load` calls until the
// next `unload`.
Save *storage_save(void);
