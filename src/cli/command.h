// The commands of `plumb`. Each is a file that defines a Subcommand, and a row of the table in
// main.c.
#pragma once

#include "cli/arguments.h"

// A command exits with EXIT_SUCCESS, EXIT_FAILURE, or this if it was called wrongly.
enum { EXIT_USAGE = 2 };

typedef struct {
    const char *name;
    const char *usage;   // What follows the name.
    const char *summary; // One line.
    const char *help;    // Its own options, a line each, or other details.
    const char *flag;    // An option that takes no value, if it has one.
    bool takes_world;    // Its help goes on to the options that choose a world.
    int (*run)(Arguments *arguments);
} Subcommand;

extern const Subcommand MAP_COMMAND, CHECK_COMMAND, PILOT_COMMAND, REPLAY_COMMAND, LINK_COMMAND;
