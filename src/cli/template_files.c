#define _POSIX_C_SOURCE 200809L // NOLINT: the standard way to ask for scandir.
#include "cli/template_files.h"

#include <dirent.h>
#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "base/memory.h"
#include "cli/arguments.h"
#include "cli/files.h"
#include "worlds/labyrinth/gen/template_json.h"

// The length of a file's name without its suffix. Windows may have put that in capitals, and
// Notepad added to it. cmake/layers.cmake takes the same files into the build.
static size_t stem_length(const char *name) {
    static const char *const SUFFIXES[] = {".json", ".json.txt"};
    size_t length = strlen(name);
    for (int i = 0; i < COUNT_OF(SUFFIXES); i++) {
        size_t suffix = strlen(SUFFIXES[i]);
        if (length >= suffix && strcasecmp(name + length - suffix, SUFFIXES[i]) == 0)
            return length - suffix;
    }
    return length;
}

bool template_file_read(Template *template, const char *path) {
    size_t size = 0;
    char *json = file_read(path, TEMPLATE_MAX_BYTES, &size);
    if (!json) return false;
    const char *slash = strrchr(path, '/');
    const char *base = slash ? slash + 1 : path;
    char name[TEMPLATE_NAME_SIZE + 1];
    snprintf(name, sizeof name, "%.*s", (int)stem_length(base), base);
    Error error;
    bool read = template_read(template, name, json, size, &error);
    free(json);
    if (!read) fprintf(stderr, "%s: %s\n", path, error.text);
    return read;
}

bool template_file_check_name(const char *path) {
    return stem_length(path) < strlen(path) ||
           complain("%s is left out of the game: its name does not end in .json", path);
}

// Hidden files are editors' and macOS's leavings.
static int is_template(const struct dirent *entry) {
    return entry->d_name[0] != '.' && template_file_check_name(entry->d_name);
}

static TemplateSet *load_entries(const char *directory, struct dirent **entries, int count) {
    Template *templates = memory_take(count, sizeof(Template));
    bool all_read = true;
    for (int i = 0; i < count; i++) {
        char path[2 * PATH_MAX];
        snprintf(path, sizeof path, "%s/%s", directory, entries[i]->d_name);
        bool read = template_file_read(&templates[i], path);
        for (int j = 0; read && j < i; j++)
            if (strcmp(templates[j].name, templates[i].name) == 0)
                read = complain("%s and %s have the same name", path, entries[j]->d_name);
        all_read &= read;
    }
    TemplateSet *set = all_read ? templates_create(templates, count, templates_built_in()) : NULL;
    if (all_read && !set)
        complain("%s and the built-in rooms make more than %d templates", directory, TEMPLATES_MAX);
    free(templates);
    return set;
}

TemplateSet *template_files_load(const char *directory) {
    struct dirent **entries = NULL;
    int count = scandir(directory, &entries, is_template, alphasort);
    TemplateSet *set = NULL;
    if (count < 0)
        complain("cannot read the directory %s: %s", directory, strerror(errno));
    else if (count == 0)
        complain("%s holds no .json file", directory);
    else if (count > TEMPLATES_MAX)
        complain("%s holds %d templates, and the limit is %d", directory, count, TEMPLATES_MAX);
    else
        set = load_entries(directory, entries, count);
    for (int i = 0; i < count; i++) free(entries[i]);
    free((void *)entries);
    return set;
}
