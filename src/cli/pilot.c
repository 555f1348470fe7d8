#include <stdlib.h>

#include "cli/campaign_run.h"
#include "cli/command.h"
#include "cli/files.h"
#include "cli/pilot_run.h"
#include "cli/world_choice.h"
#include "record/recorder.h"
#include "worlds/labyrinth/labyrinth.h"

enum { TICKS_PER_MINUTE = 60 * TICKS_PER_SECOND, MOST_TRIES = 1000 };

typedef struct {
    const Hand *hand;
    int32_t minutes, tries;
    const char *record;
} Orders;

static bool write_replay(const Recorder *recorder, const Stage *stage, const char *path) {
    Replay replay;
    recorder_replay(recorder, stage, &replay);
    bool written = file_write(path, replay.bytes, replay.size);
    replay_free(&replay);
    return written;
}

static void report(const PilotRun *run, const WorldChoice *choice, const Orders *orders) {
    if (run->status == PILOT_RUN_FINISHED) {
        printf("%s\n", pilot_run_describe(run));
        return;
    }
    complain("%s", pilot_run_describe(run));
    fputs("To see it again: plumb pilot", stderr);
    world_choice_print(choice, stderr);
    if (orders->hand != &HANDS[HAND_EXPERT]) fprintf(stderr, " --hand %s", orders->hand->name);
    if (orders->tries > 1) fprintf(stderr, " --tries %d", orders->tries);
    if (orders->minutes) fprintf(stderr, " --minutes %d", orders->minutes);
    fputc('\n', stderr);
}

// A run that fails is recorded too: that is the one worth watching.
static bool fly(const WorldChoice *choice, const Orders *orders) {
    int minutes = orders->minutes;
    const char *record = orders->record;
    uint32_t last_tick = minutes ? minutes * TICKS_PER_MINUTE : REPLAY_MAX_TICKS;
    PilotRun run;
    Recorder recorder = {0};
    pilot_run_start(&run, choice->world->rules, &choice->setup,
                    minutes ? GOAL_GATES : GOAL_ROUND_TRIP);
    pilot_use_hand(run.pilot, orders->hand, 0);
    run.most_tries = orders->tries;
    if (record) recorder_start(&recorder, run.stage, choice->world->name, choice->seed);
    bool endless = choice->world->rules == &LABYRINTH_RULES;
    while (run.status == PILOT_RUN_GOING) {
        if (pilot_run_tick(&run) && run.stage->tick == last_tick)
            run.status = minutes && endless ? PILOT_RUN_FINISHED : PILOT_RUN_OVERDUE;
        if (record) recorder_tick(&recorder, run.stage, run.input);
    }
    report(&run, choice, orders);
    bool written = !record || write_replay(&recorder, run.stage, record);
    recorder_free(&recorder);
    pilot_run_free(&run);
    return written && run.status == PILOT_RUN_FINISHED;
}

static bool take_orders(Orders *orders, Arguments *arguments, const WorldChoice *choice) {
    const char *hand = arguments_take(arguments, "hand");
    bool is_level = choice->setup.level.size > 0;
    *orders = (Orders){hand ? hand_named(hand) : &HANDS[HAND_EXPERT], .tries = is_level,
                       .record = arguments_take(arguments, "record")};
    if (!orders->hand)
        return complain("--hand must be expert, steady, novice or reckless, not \"%s\"", hand);
    return (!is_level || arguments_take_whole(arguments, "tries", 1, MOST_TRIES, &orders->tries)) &&
           arguments_take_whole(arguments, "minutes", 1, REPLAY_MAX_TICKS / TICKS_PER_MINUTE,
                                &orders->minutes);
}

static bool play_campaign(const WorldChoice *choice, const Orders *orders) {
    CampaignResult result = campaign_run(&choice->setup, orders->hand, 0);
    campaign_print(&result);
    if (result.status != PILOT_RUN_FINISHED) return complain("%s", result.how);
    puts(result.how);
    return true;
}

static bool suits_campaign(const WorldChoice *choice, const Orders *orders) {
    return (choice->world->rules == &LABYRINTH_RULES && !orders->record && !orders->minutes) ||
           complain("--campaign plays the labyrinth, and takes no --record or --minutes");
}

static int run(Arguments *arguments) {
    WorldChoice choice;
    bool campaign = arguments_take(arguments, "campaign") != NULL;
    if (!world_choice_take(&choice, arguments)) return world_choice_failure(&choice);
    Orders orders;
    int status = EXIT_USAGE;
    if (take_orders(&orders, arguments, &choice) && arguments_finish(arguments, 0, 0) &&
        (!campaign || suits_campaign(&choice, &orders)))
        status = (campaign ? play_campaign : fly)(&choice, &orders) ? EXIT_SUCCESS : EXIT_FAILURE;
    world_choice_free(&choice);
    return status;
}

const Subcommand PILOT_COMMAND = {
    .name = "pilot",
    .usage = "--world W --seed S [OPTIONS]",
    .summary = "Lets the autopilot play, and succeeds only if it finishes.",
    .help =
        "In the Labyrinth it finishes by rolling from the origin into a hard chunk and back.\n\n"
        "  --hand H          expert (the default), steady, novice or reckless\n"
        "  --campaign        plays a new labyrinth by its own aim, and succeeds only at the "
        "ending\n"
        "  --tries N         how many it may take at a level; usually 1\n"
        "  --record FILE     saves the run as a replay, even if it fails\n"
        "  --minutes N       a time limit; in the Labyrinth, it plays the gates for that long\n",
    .flag = "campaign",
    .takes_world = true,
    .run = run};
