// Reads a room's template from JSON, and checks it. docs/templates.md describes the format.
#pragma once

#include <stddef.h>

#include "worlds/labyrinth/gen/template.h"

// If it returns false, `error` says why and `template` is of no use.
bool template_read(Template *template, const char *name, const void *bytes, size_t size,
                   Error *error);
