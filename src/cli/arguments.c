#include "cli/arguments.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

bool complain(const char *format, ...) {
    va_list values;
    va_start(values, format);
    fputs("plumb: ", stderr);
    vfprintf(stderr, format, values);
    fputc('\n', stderr);
    va_end(values);
    return false;
}

static int find_option(const Arguments *arguments, const char *name) {
    for (int i = 0; i < arguments->option_count; i++)
        if (strcmp(arguments->options[i].name, name) == 0) return i;
    return -1;
}

static bool is_option(const char *word) {
    return strncmp(word, "--", 2) == 0;
}

bool arguments_parse(Arguments *arguments, const char *command, const char *flag, int count,
                     char **words) {
    *arguments = (Arguments){.command = command, .operands = words};
    bool options_ended = false;
    for (int i = 0; i < count; i++) {
        if (options_ended || !is_option(words[i])) {
            words[arguments->operand_count++] = words[i];
            continue;
        }
        char *name = words[i] + 2;
        options_ended = !*name;
        if (options_ended) continue;

        char *value = strchr(name, '=');
        if (value)
            *value++ = '\0';
        else if (flag && strcmp(name, flag) == 0)
            value = name;
        else if (i + 1 < count && !is_option(words[i + 1]))
            value = words[++i];
        else
            return complain("--%s needs a value; see plumb %s --help", name, command);
        if (find_option(arguments, name) >= 0) return complain("--%s is given twice", name);
        if (arguments->option_count == ARGUMENTS_MAX_OPTIONS) return complain("too many options");
        arguments->options[arguments->option_count].name = name;
        arguments->options[arguments->option_count++].value = value;
    }
    return true;
}

const char *arguments_take(Arguments *arguments, const char *name) {
    int i = find_option(arguments, name);
    if (i < 0) return NULL;
    arguments->options[i].taken = true;
    return arguments->options[i].value;
}

bool parse_wholes(const char *text, int32_t *values, int count) {
    for (int i = 0; i < count; i++) {
        char *end = NULL;
        long long value = strtoll(text, &end, 10);
        if (end == text || *end != (i + 1 < count ? ',' : '\0')) return false;
        if (value < INT32_MIN || value > INT32_MAX) return false;
        values[i] = (int32_t)value;
        text = end + 1;
    }
    return true;
}

bool arguments_take_whole(Arguments *arguments, const char *name, int32_t low, int32_t high,
                          int32_t *value) {
    const char *text = arguments_take(arguments, name);
    if (!text || (parse_wholes(text, value, 1) && *value >= low && *value <= high)) return true;
    return complain("--%s must be a whole number from %d to %d, not \"%s\"", name, low, high, text);
}

bool arguments_finish(const Arguments *arguments, int fewest_operands, int most_operands) {
    const char *command = arguments->command;
    for (int i = 0; i < arguments->option_count; i++)
        if (!arguments->options[i].taken)
            return complain("--%s is not an option here; see plumb %s --help",
                            arguments->options[i].name, command);
    if (arguments->operand_count < fewest_operands)
        return complain("%s needs a file; see plumb %s --help", command, command);
    if (arguments->operand_count > most_operands)
        return complain("unexpected argument \"%s\"; see plumb %s --help",
                        arguments->operands[most_operands], command);
    return true;
}
