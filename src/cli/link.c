#include "link/link.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/text.h"
#include "cli/command.h"
#include "cli/files.h"
#include "cli/level_files.h"
#include "cli/replay_files.h"
#include "worlds/level/level_world.h"

static bool print_link(char *link, const char *path) {
    if (!link) return complain("%s is too big for a link", path);
    puts(link);
    free(link);
    return true;
}

static bool link_level(Bytes file, const char *path, LinkNote note) {
    Bytes json = level_file_take(file, path);
    bool printed = json.bytes && print_link(link_write_course(level_course(json), note), path);
    free((void *)json.bytes);
    return printed;
}

static bool link_file(Bytes file, const char *path, LinkNote note) {
    Replay replay;
    if (envelope_open(&(Envelope){0}, file.bytes, file.size) == READ_FOREIGN)
        return link_level(file, path, note);
    bool printed =
        replay_file_take(&replay, file, path) && print_link(link_write(&replay, note), path);
    replay_free(&replay);
    return printed;
}

static int run(Arguments *arguments) {
    const char *from = arguments_take(arguments, "from");
    if (!arguments_finish(arguments, 1, 1)) return EXIT_USAGE;
    LinkNote note = {0};
    if (from && strlen(from) >= sizeof note.from) {
        complain("--from is too long: the limit is %zu bytes", sizeof note.from - 1);
        return EXIT_USAGE;
    }
    text_copy(note.from, sizeof note.from, from ? from : "");
    const char *path = arguments->operands[0];
    size_t size = 0;
    uint8_t *bytes = file_read(path, REPLAY_MAX_SIZE, &size);
    bool printed = bytes && link_file((Bytes){bytes, size}, path, note);
    free(bytes);
    return printed ? EXIT_SUCCESS : EXIT_FAILURE;
}

const Subcommand LINK_COMMAND = {
    .name = "link",
    .usage = "FILE [--from NAME]",
    .summary = "Prints the fragment that opens a level, or races a replay.",
    .help = "Put it after the game's address, or paste it into the game.\n\n"
            "  --from NAME       who is shown to have sent it\n",
    .run = run};
