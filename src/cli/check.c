#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

#include "cli/command.h"
#include "cli/template_files.h"
#include "worlds/labyrinth/gen/survey.h"

static int run(Arguments *arguments) {
    if (!arguments_finish(arguments, 1, INT_MAX)) return EXIT_USAGE;
    int status = EXIT_SUCCESS;
    for (int i = 0; i < arguments->operand_count; i++) {
        Template template;
        if (!template_file_read(&template, arguments->operands[i])) {
            status = EXIT_FAILURE;
            continue;
        }
        printf("%s: open", arguments->operands[i]);
        for (Side side = 0; side < SIDE_COUNT; side++)
            if (template.doors & side_bit(side)) printf(" %s", side_name(side));
        putchar('\n');
        template_file_check_name(arguments->operands[i]);
    }
    return status;
}

const Subcommand CHECK_COMMAND = {
    .name = "check",
    .usage = "FILE...",
    .summary = "Validates room templates, and prints the doors of each.",
    .help = "It fails if any template is refused. docs/templates.md describes the format.\n",
    .run = run};
