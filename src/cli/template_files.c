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
#include "cli/template_words.h"

// The length of a file's name without ".json", which Windows may have put in capitals.
static size_t stem_length(const char *name) {
    const char *dot = strrchr(name, '.');
    return dot && strcasecmp(dot, ".json") == 0 ? (size_t)(dot - name) : strlen(name);
}

bool template_file_read(Template *template, const char *path) {
    size_t size = 0;
    char *json = file_read(path, TEMPLATE_MAX_BYTES, &size);
    if (!json) return false;
    const char *slash = strrchr(path, '/');
    const char *base = slash ? slash + 1 : path;
    char name[TEMPLATE_NAME_SIZE + 1];
    snprintf(name, sizeof name, "%.*s", (int)stem_length(base), base);
    TemplateError error;
    bool read = template_read(template, name, json, size, &error);
    free(json);
    if (!read) template_error_print(&error, path, stderr);
    return read;
}

// Hidden files are editors' and macOS's leavings.
static int is_template(const struct dirent *entry) {
    return entry->d_name[0] != '.' && stem_length(entry->d_name) < strlen(entry->d_name);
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
