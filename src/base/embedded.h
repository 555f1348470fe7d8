// The files that the build compiles into the program, byte for byte: templates/*.json and
// assets/atlas.png. The bytes are static, and a NUL follows them that `size` does not count.
#pragma once

#include <stddef.h>

typedef struct {
    const char *name;
    const unsigned char *bytes;
    size_t size;
} EmbeddedFile;

// Named without ".json", and sorted bytewise by that name.
extern const EmbeddedFile embedded_templates[];
extern const int embedded_template_count;

// Likewise levels/trials/, whose names begin with their numbers. The page has these as a pack, so
// nothing that it calls may use them: the linker then leaves them out.
extern const EmbeddedFile embedded_trials[];
extern const int embedded_trial_count;

// Named by the path under assets/, such as "atlas.png".
extern const EmbeddedFile embedded_assets[];
extern const int embedded_asset_count;

// The levels of levels/guardians/, in the order of their rings.
extern const EmbeddedFile embedded_arenas[];
extern const int embedded_arena_count;

// Returns NULL if there is no such asset.
const EmbeddedFile *embedded_asset(const char *name);
