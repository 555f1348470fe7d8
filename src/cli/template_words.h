// Says in words why a template was refused.
#pragma once

#include <stdio.h>

#include "worlds/labyrinth/gen/template.h"

const char *side_name(Side side);

// One line: the file, the place in it, and the cause.
void template_error_print(const TemplateError *error, const char *path, FILE *file);
