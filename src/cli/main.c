#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "cli/command.h"
#include "cli/world_choice.h"

static const Subcommand *const COMMANDS[] = {
    &MAP_COMMAND, &CHECK_COMMAND, &PILOT_COMMAND, &REPLAY_COMMAND, &LINK_COMMAND,
};

static void print_commands(FILE *file) {
    fputs("Usage: plumb COMMAND [ARGUMENTS]\n\n", file);
    for (int i = 0; i < COUNT_OF(COMMANDS); i++)
        fprintf(file, "  %-10s %s\n", COMMANDS[i]->name, COMMANDS[i]->summary);
    fputs("\nplumb COMMAND --help says more.\n", file);
}

static bool asks_for_help(const char *word) {
    return strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0;
}

static int run_command(const Subcommand *command, int count, char **words) {
    for (int i = 0; i < count && strcmp(words[i], "--") != 0; i++) {
        if (!asks_for_help(words[i])) continue;
        printf("Usage: plumb %s %s\n\n%s\n\n%s", command->name, command->usage, command->summary,
               command->help);
        if (command->takes_world) world_choice_print_help(stdout);
        return EXIT_SUCCESS;
    }
    Arguments arguments;
    if (!arguments_parse(&arguments, command->name, command->flag, count, words)) return EXIT_USAGE;
    return command->run(&arguments);
}

static int run(int count, char **words) {
    if (count > 0 && (asks_for_help(words[0]) || strcmp(words[0], "help") == 0)) {
        print_commands(stdout);
        return EXIT_SUCCESS;
    }
    for (int i = 0; count > 0 && i < COUNT_OF(COMMANDS); i++)
        if (strcmp(COMMANDS[i]->name, words[0]) == 0)
            return run_command(COMMANDS[i], count - 1, words + 1);
    if (count > 0) complain("there is no command \"%s\"", words[0]);
    print_commands(stderr);
    return EXIT_USAGE;
}

int main(int argc, char **argv) {
    int status = run(argc - 1, argv + 1);
    if (fflush(stdout) == 0 && !ferror(stdout)) return status;
    complain("cannot write the output: %s", strerror(errno));
    return EXIT_FAILURE;
}
