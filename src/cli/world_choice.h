// Turns --world, --seed, --edition, --difficulty, --templates and the options of the world's
// generator into a World and a Setup, alike for every command. A WorldChoice owns the templates
// that it loads.
#pragma once

#include <stdio.h>

#include "cli/arguments.h"
#include "worlds/worlds.h"

typedef struct {
    const World *world;
    const char *seed; // As typed.
    Setup setup;
    const char *directory; // Of --templates, or NULL.
    TemplateSet *loaded;
    const char *level_path; // Of --level, or NULL.
    int32_t trial;          // Of --trial, or 0.
} WorldChoice;

// Takes its options from `arguments`. If it fails it has said why, and there is nothing to free.
bool world_choice_take(WorldChoice *choice, Arguments *arguments);
// The exit status after that: a level that is refused is no fault of usage.
int world_choice_failure(const WorldChoice *choice);
void world_choice_free(WorldChoice *choice);

// Prints the options that make the same choice again, quoted for a shell, with no newline.
void world_choice_print(const WorldChoice *choice, FILE *file);

void world_choice_print_help(FILE *file);
