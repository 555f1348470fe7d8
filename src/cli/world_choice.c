#include "cli/world_choice.h"

#include <stdlib.h>
#include <string.h>

#include "base/embedded.h"
#include "cli/command.h"
#include "cli/level_files.h"
#include "cli/template_files.h"
#include "worlds/level/level_world.h"

static void print_value(const Option *option, int32_t value, FILE *file) {
    if (option->choices)
        fputs(option->choices[value], file);
    else if (option->scale)
        fprintf(file, "%g", (double)value / option->scale);
    else
        fprintf(file, "%d", value);
}

static void print_range(const Option *option, FILE *file) {
    if (option->choices) {
        for (int32_t value = option->low; value < option->high; value++)
            fprintf(file, "%s%s", option->choices[value], value + 1 < option->high ? ", " : " or ");
    } else {
        fputs(option->scale ? "a number from " : "a whole number from ", file);
        print_value(option, option->low, file);
        fputs(" to ", file);
    }
    print_value(option, option->high, file);
}

static bool parse_value(const Option *option, const char *text, int32_t *value) {
    if (option->choices) {
        for (*value = option->low; *value <= option->high; ++*value)
            if (strcmp(option->choices[*value], text) == 0) return true;
        return false;
    }
    if (!option->scale)
        return parse_wholes(text, value, 1) && *value >= option->low && *value <= option->high;
    char *end = NULL;
    double number = strtod(text, &end);
    bool in_range = number >= (double)option->low / option->scale &&
                    number <= (double)option->high / option->scale;
    if (end == text || *end || !in_range) return false;
    *value = (int32_t)lround(number * option->scale);
    return true;
}

static bool take_option(Arguments *arguments, const Option *option, int32_t *value) {
    const char *text = arguments_take(arguments, option->name);
    if (!text || parse_value(option, text, value)) return true;
    fprintf(stderr, "plumb: --%s must be ", option->name);
    print_range(option, stderr);
    fprintf(stderr, ", not \"%s\"\n", text);
    return false;
}

static void print_worlds(FILE *file) {
    for (int i = 0; i < WORLD_COUNT; i++) fprintf(file, "%s%s", i ? ", " : "", WORLDS[i].name);
    fputc('\n', file);
}

static bool take_level(WorldChoice *choice, const char *path) {
    *choice = (WorldChoice){world_named("level"), "", level_setup(level_file_read(path)),
                            .level_path = path};
    return choice->setup.level.bytes != NULL;
}

static bool take_trial(WorldChoice *choice, int32_t number) {
    const EmbeddedFile *file = &embedded_trials[number - 1];
    Bytes level = level_file_take((Bytes){file->bytes, file->size}, file->name);
    *choice = (WorldChoice){world_named("level"), "", level_setup(level), .trial = number};
    return level.bytes != NULL;
}

int world_choice_failure(const WorldChoice *choice) {
    return choice->level_path ? EXIT_FAILURE : EXIT_USAGE;
}

bool world_choice_take(WorldChoice *choice, Arguments *arguments) {
    const char *path = arguments_take(arguments, "level");
    if (path) return take_level(choice, path);
    *choice = (WorldChoice){0};
    if (!arguments_take_whole(arguments, "trial", 1, embedded_trial_count, &choice->trial))
        return false;
    if (choice->trial) return take_trial(choice, choice->trial);
    const char *name = arguments_take(arguments, "world");
    *choice = (WorldChoice){.world = name ? world_named(name) : &WORLDS[0],
                            .seed = arguments_take(arguments, "seed"),
                            .directory = arguments_take(arguments, "templates")};
    if (!choice->world) {
        fprintf(stderr, "plumb: there is no world \"%s\"; the worlds are ", name);
        print_worlds(stderr);
        return false;
    }
    if (!choice->seed) choice->seed = choice->world->usual_seed;
    if (!choice->seed) return complain("%s needs --seed, which is any text", arguments->command);

    const Rules *rules = choice->world->rules;
    Setup *setup = &choice->setup;
    int32_t edition = EDITION;
    if (!arguments_take_whole(arguments, "edition", 1, EDITION, &edition)) return false;
    CourseDef course;
    if (!world_course(choice->world, choice->seed, edition, &course))
        return complain("the seed of the %s must be a date, as YYYY-MM-DD, not \"%s\"",
                        choice->world->name, choice->seed);
    course_setup(&course, rules, setup);
    int32_t difficulty = 0;
    if (!arguments_take_whole(arguments, "difficulty", 1, 3, &difficulty)) return false;
    setup->difficulty = difficulty;
    for (int i = 0; i < rules->option_count; i++)
        if (!take_option(arguments, &rules->options[i], &setup->options[i])) return false;

    if (!choice->directory) return true;
    setup->templates = choice->loaded = template_files_load(choice->directory);
    return setup->templates != NULL;
}

void world_choice_free(WorldChoice *choice) {
    templates_destroy(choice->loaded);
    free((void *)choice->setup.level.bytes);
    *choice = (WorldChoice){0};
}

static void print_text_option(const char *name, const char *text, FILE *file) {
    static const char PLAIN[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_./";
    fprintf(file, " --%s%c", name, *text == '-' ? '=' : ' ');
    const char *quote = *text && !text[strspn(text, PLAIN)] ? "" : "'";
    fputs(quote, file);
    for (; *text; text++) fputs(*text == '\'' ? "'\\''" : (char[]){*text, '\0'}, file);
    fputs(quote, file);
}

void world_choice_print(const WorldChoice *choice, FILE *file) {
    const Rules *rules = choice->world->rules;
    if (choice->level_path) {
        print_text_option("level", choice->level_path, file);
        return;
    }
    if (choice->trial) {
        fprintf(file, " --trial %d", choice->trial);
        return;
    }
    fprintf(file, " --world %s", choice->world->name);
    print_text_option("seed", choice->seed, file);
    if (choice->setup.edition != EDITION) fprintf(file, " --edition %d", choice->setup.edition);
    if (choice->setup.difficulty) fprintf(file, " --difficulty %d", choice->setup.difficulty);
    if (choice->directory) print_text_option("templates", choice->directory, file);
    for (int i = 0; i < rules->option_count; i++) {
        if (choice->setup.options[i] == rules->options[i].usual) continue;
        fprintf(file, " --%s ", rules->options[i].name);
        print_value(&rules->options[i], choice->setup.options[i], file);
    }
}

void world_choice_print_help(FILE *file) {
    fputs("  --world W         ", file);
    print_worlds(file);
    fputs("  --seed S          any text, in any case; for the daily, a date\n"
          "  --level FILE      a level, in place of a world and a seed\n"
          "  --trial N         one of the Trials, likewise\n"
          "  --edition N       an earlier release's layouts: 1 is those of 1.0 and 1.1\n"
          "  --difficulty N    1, 2 or 3, in place of the world's own choice\n"
          "  --templates DIR   replaces the built-in rooms of the shapes that DIR has\n",
          file);
    for (const World *world = WORLDS; world < WORLDS + WORLD_COUNT; world++) {
        if (world->rules->option_count > 0) fprintf(file, "\nWith --world %s:\n", world->name);
        for (int i = 0; i < world->rules->option_count; i++) {
            const Option *option = &world->rules->options[i];
            fprintf(file, "  --%-15s ", option->name);
            print_range(option, file);
            if (option->usual >= option->low && option->usual <= option->high) {
                fputs("; usually ", file);
                print_value(option, option->usual, file);
            }
            fputc('\n', file);
        }
    }
}
