// The words that follow a command's name. An option is `--name value` or `--name=value`; any other
// word, and every word after `--`, is an operand. A command takes what it knows and then calls
// arguments_finish, so that nothing the user typed is ever ignored.
//
// Whatever fails here has already said why on stderr.
#pragma once

#include <stdint.h>

enum { ARGUMENTS_MAX_OPTIONS = 32 };

typedef struct {
    const char *command;
    struct {
        const char *name, *value; // The name is without its dashes.
        bool taken;
    } options[ARGUMENTS_MAX_OPTIONS];
    int option_count;
    char **operands;
    int operand_count;
} Arguments;

// Keeps `words`, and rearranges them. `flag`, if not NULL, names an option that takes no value.
bool arguments_parse(Arguments *arguments, const char *command, const char *flag, int count,
                     char **words);

// The option's value, or NULL if it was not given.
const char *arguments_take(Arguments *arguments, const char *name);

// Leaves `value` as it is if the option was not given.
bool arguments_take_whole(Arguments *arguments, const char *name, int32_t low, int32_t high,
                          int32_t *value);

// Fails if an option has not been taken, or if there are too few or too many operands.
bool arguments_finish(const Arguments *arguments, int fewest_operands, int most_operands);

// Reads exactly `count` whole numbers with commas between them. It says nothing if it fails.
bool parse_wholes(const char *text, int32_t *values, int count);

// Prints "plumb: ", the message and a newline on stderr. Returns false.
[[gnu::format(printf, 1, 2)]] bool complain(const char *format, ...);
