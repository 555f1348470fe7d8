#include <stdlib.h>

#include "cli/command.h"
#include "cli/files.h"
#include "cli/flight.h"
#include "cli/world_choice.h"
#include "record/recorder.h"
#include "sim/labyrinth.h"

enum { TICKS_PER_MINUTE = 60 * TICKS_PER_SECOND };

static bool write_replay(const Recorder *recorder, const Stage *stage, const char *path) {
    Replay replay;
    recorder_replay(recorder, stage, &replay);
    bool written = file_write(path, replay.bytes, replay.size);
    replay_free(&replay);
    return written;
}

static void report(const Flight *flight, const WorldChoice *choice, int minutes) {
    if (flight->status == FLIGHT_FINISHED) {
        printf("%s\n", flight_describe(flight));
        return;
    }
    complain("%s", flight_describe(flight));
    fputs("To see it again: plumb pilot ", stderr);
    world_choice_print(choice, stderr);
    if (minutes) fprintf(stderr, " --minutes %d", minutes);
    fputc('\n', stderr);
}

// A run that fails is recorded too: that is the one worth watching.
static bool fly(const WorldChoice *choice, int minutes, const char *record) {
    uint32_t last_tick = minutes ? minutes * TICKS_PER_MINUTE : REPLAY_MAX_TICKS;
    Flight flight;
    Recorder recorder = {0};
    flight_start(&flight, choice->world->rules, &choice->setup,
                 minutes ? ERRAND_GATES : ERRAND_ROUND_TRIP);
    if (record) recorder_start(&recorder, flight.stage, choice->world->name, choice->seed);
    bool endless = choice->world->rules == &LABYRINTH_RULES;
    while (flight.status == FLIGHT_GOING) {
        if (flight_tick(&flight) && flight.stage->tick == last_tick)
            flight.status = minutes && endless ? FLIGHT_FINISHED : FLIGHT_OVERDUE;
        if (record) recorder_tick(&recorder, flight.stage, flight.input);
    }
    report(&flight, choice, minutes);
    bool written = !record || write_replay(&recorder, flight.stage, record);
    recorder_free(&recorder);
    flight_free(&flight);
    return written && flight.status == FLIGHT_FINISHED;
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
