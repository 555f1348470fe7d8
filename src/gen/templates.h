// The set of room templates from which the Labyrinth is stamped.
#pragma once

#include <stdint.h>

typedef struct TemplateSet TemplateSet;

// The rooms of templates/, read on the first call and kept for the life of the program.
const TemplateSet *templates_built_in(void);

// Changes whenever anything in the set does that could change play.
uint64_t templates_hash(const TemplateSet *templates);
