#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/memory.h"
#include "cli/command.h"
#include "cli/files.h"
#include "cli/replay_files.h"
#include "cli/template_files.h"
#include "record/playback.h"
#include "worlds/worlds.h"

static bool open_file(Replay *replay, const char *path) {
    size_t size = 0;
    uint8_t *bytes = file_read(path, REPLAY_MAX_SIZE, &size);
    bool opened = bytes && replay_file_take(replay, (Bytes){bytes, size}, path);
    free(bytes);
    return opened;
}

// A file's text must not drive the terminal, by ASCII's control codes or by Unicode's.
static void print_text(const char *text) {
    for (const unsigned char *at = (const unsigned char *)text; *at; at++) {
        bool wide_control = at[0] == 0xC2 && at[1] >= 0x80 && at[1] < 0xA0;
        putchar(wide_control || iscntrl(*at) ? '?' : *at);
        at += wide_control;
    }
}

static void print_result(const Run *run) {
    static const char *const OUTCOMES[] = {"stopped", "won", "lost"};
    print_text(run->course.world);
    fputs(", seed \"", stdout);
    print_text(run->course.seed_text);
    putchar('"');
    if (run->course.edition != EDITION) printf(", edition %d", run->course.edition);
    if (run->course.difficulty) printf(", difficulty %d", run->course.difficulty);
    printf(": %s at %.2f s with %d gold\n", OUTCOMES[run->outcome],
           (double)run->tally.clock / TICKS_PER_SECOND, tally_all_gold(&run->tally));
    fflush(stdout); // Ahead of any complaint.
}

static bool write_inputs(const Replay *replay, const char *path) {
    enum { LINE_SIZE = 40 };
    char *text = memory_take((size_t)replay->run.ticks, LINE_SIZE);
    size_t size = 0;
    Pack frames = replay->frames;
    for (ReplayFrame frame = {0}; frame.tick < replay->run.ticks;) {
        replay_frame_read(&frames, &frame);
        Input input = frame.input;
        size += (size_t)snprintf(text + size, LINE_SIZE, "%d,%d,%d,%d,%d,%d\n", input.x, input.y,
                                 input.button, (int)input.command.kind, input.command.x,
                                 input.command.y);
    }
    bool written = file_write(path, text, size);
    free(text);
    return written;
}

static bool run_again(const Replay *replay, const TemplateSet *templates, const char *path) {
    const Rules *rules = world_rules(replay->run.course.world);
    Playback playback;
    Setup setup;
    Fidelity fidelity = playback_start(&playback, replay, rules, templates, &setup);
    if (fidelity != FIDELITY_EXACT)
        return complain("%s was played under other %s, and cannot be run again%s", path,
                        fidelity == FIDELITY_TRACK ? "rules" : "rules or templates",
                        fidelity == FIDELITY_TRACK ? ". The game shows it from its track" : "");
    Stage *stage = stage_create(rules, &setup);
    while (playback_check(&playback, stage) == PLAYBACK_GOING) playback_tick(&playback, stage);
    bool agreed = playback_check(&playback, stage) == PLAYBACK_AGREED;
    stage_destroy(stage);
    int ticks = playback.frame.tick;
    if (!agreed) return complain("%s differs from its recording by tick %d", path, ticks);
    printf("%d ticks run again: every state hash agrees\n", ticks);
    return true;
}

static int run(Arguments *arguments) {
    const char *directory = arguments_take(arguments, "templates");
    const char *inputs = arguments_take(arguments, "inputs");
    if (!arguments_finish(arguments, 1, 1)) return EXIT_USAGE;
    const char *path = arguments->operands[0];
    Replay replay = {0};
    if (!open_file(&replay, path)) return EXIT_FAILURE;
    print_result(&replay.run);

    TemplateSet *loaded = directory ? template_files_load(directory) : NULL;
    const TemplateSet *templates = directory ? loaded : templates_built_in();
    bool written = !inputs || write_inputs(&replay, inputs);
    bool agreed = templates && run_again(&replay, templates, path);
    templates_destroy(loaded);
    replay_free(&replay);
    return written && agreed ? EXIT_SUCCESS : EXIT_FAILURE;
}

const Subcommand REPLAY_COMMAND = {
    .name = "replay",
    .usage = "FILE [--templates DIR] [--inputs OUT]",
    .summary = "Prints a replay's result, and runs it again.",
    .help =
        "It succeeds only if every state hash agrees.\n\n"
        "  --templates DIR   the rooms that it was recorded with, if not the built-in ones\n"
        "  --inputs OUT      writes a line a tick: tilt x and y, button, command and its x and y\n",
    .run = run};
