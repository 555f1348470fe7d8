#include <stdlib.h>

#include "cli/command.h"
#include "cli/files.h"
#include "cli/pilot_run.h"
#include "cli/world_choice.h"
#include "record/recorder.h"
#include "worlds/labyrinth/labyrinth.h"

enum { TICKS_PER_MINUTE = 60 * TICKS_PER_SECOND };

static bool write_replay(const Recorder *recorder, const Stage *stage, const char *path) {
    Replay replay;
    recorder_replay(recorder, stage, &replay);
    bool written = file_write(path, replay.bytes, replay.size);
    replay_free(&replay);
    return written;
}

static void report(const PilotRun *run, const WorldChoice *choice, int minutes) {
    if (run->status == PILOT_RUN_FINISHED) {
        printf("%s\n", pilot_run_describe(run));
        return;
    }
    complain("%s", pilot_run_describe(run));
    fputs("To see it again: plumb pilot ", stderr);
    world_choice_print(choice, stderr);
    if (minutes) fprintf(stderr, " --minutes %d", minutes);
    fputc('\n', stderr);
}

// A run that fails is recorded too: that is the one worth watching.
static bool fly(const WorldChoice *choice, int minutes, const char *record) {
    uint32_t last_tick = minutes ? minutes * TICKS_PER_MINUTE : REPLAY_MAX_TICKS;
    PilotRun run;
    Recorder recorder = {0};
    pilot_run_start(&run, choice->world->rules, &choice->setup,
                    minutes ? GOAL_GATES : GOAL_ROUND_TRIP);
    if (record) recorder_start(&recorder, run.stage, choice->world->name, choice->seed);
    bool endless = choice->world->rules == &LABYRINTH_RULES;
    while (run.status == PILOT_RUN_GOING) {
        if (pilot_run_tick(&run) && run.stage->tick == last_tick)
            run.status = minutes && endless ? PILOT_RUN_FINISHED : PILOT_RUN_OVERDUE;
        if (record) recorder_tick(&recorder, run.stage, run.input);
    }
    report(&run, choice, minutes);
    bool written = !record || write_replay(&recorder, run.stage, record);
    recorder_free(&recorder);
    pilot_run_free(&run);
    return written && run.status == PILOT_RUN_FINISHED;
}

static int run(Arguments *arguments) {
    WorldChoice choice;
    if (!world_choice_take(&choice, arguments)) return EXIT_USAGE;
    const char *record = arguments_take(arguments, "record");
    int status = EXIT_USAGE;
    int32_t minutes = 0;
    if (arguments_take_whole(arguments, "minutes", 1, REPLAY_MAX_TICKS / TICKS_PER_MINUTE,
                             &minutes) &&
        arguments_finish(arguments, 0, 0))
        status = fly(&choice, minutes, record) ? EXIT_SUCCESS : EXIT_FAILURE;
    world_choice_free(&choice);
    return status;
}

const Subcommand PILOT_COMMAND = {
    .name = "pilot",
    .usage = "--world W --seed S [OPTIONS]",
    .summary = "Lets the autopilot play, and succeeds only if it finishes.",
    .help =
        "In the Labyrinth it finishes by rolling from the origin into a hard chunk and back.\n\n"
        "  --record FILE     saves the run as a replay, even if it fails\n"
        "  --minutes N       a time limit; in the Labyrinth, it plays the gates for that long\n",
    .takes_world = true,
    .run = run};
