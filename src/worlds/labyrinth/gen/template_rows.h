// The part of a template that is written as a level is: `rows`, `legend`, `things` and `route`.
#pragma once

#include "base/json.h"
#include "worlds/labyrinth/gen/template.h"

// Reads those keys and `solution`. The template's role must be known.
bool template_read_rows(Template *template, const Json *json);
