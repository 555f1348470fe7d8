// Templates from the disk. Whatever is refused here has already been explained on stderr.
#pragma once

#include "worlds/labyrinth/gen/templates.h"

bool template_file_read(Template *template, const char *path);

// Whether a folder of templates, or the build, would take a file of this name.
bool template_file_check_name(const char *path);

// The templates in `directory`, and the built-in ones of the shapes that it lacks. NULL if it has
// none, or if any is refused.
TemplateSet *template_files_load(const char *directory);
