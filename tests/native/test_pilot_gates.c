// The autopilot plays the whole game from a new save: gates, the worlds behind them, and upgrades.

#include "check.h"
#include "cli/pilot_run.h"
#include "worlds/labyrinth/gen/landmarks.h"
#include "worlds/labyrinth/labyrinth.h"
#include "worlds/labyrinth/offers.h"
#include "worlds/worlds.h"

enum { LONGEST_TICKS = 15 * 60 * TICKS_PER_SECOND };

static void start_new_save(PilotRun *run, Progress *progress, int seed, PilotGoal goal) {
    char text[16];
    snprintf(text, sizeof text, "%d", seed);
    progress_init(progress, text);
    Setup setup = setup_usual(&LABYRINTH_RULES, progress->seed);
    setup.progress = progress;
    pilot_run_start(run, &LABYRINTH_RULES, &setup, goal);
}

static void fly_on(PilotRun *run, const Progress *progress) {
    CHECK_THAT(pilot_run_tick(run) && run->stage->tick < LONGEST_TICKS, "seed %s: %s",
               progress->seed_text, pilot_run_describe(run));
}

// The first upgrade is free, so it goes on until it has paid for a second.
static void test_a_gate_of_each_kind_and_an_upgrade_bought(int seed) {
    PilotRun run;
    Progress progress;
    start_new_save(&run, &progress, seed, GOAL_GATES);
    int won = 0; // A bit for each kind of gate.
    while (won != 7 || offers_taken(&progress) < 2) {
        int cleared = progress.gates_cleared;
        fly_on(&run, &progress);
        ChunkAt chunk = chunk_of(room_of(((Labyrinth *)run.stage->state)->passage.gate));
        if (progress.gates_cleared > cleared)
            won |= 1 << (chunk_gate(progress.seed, chunk).kind - TILE_GATE_WELL);
    }
    CHECK(progress.banked < progress.lifetime_banked);
    pilot_run_free(&run);
    progress_free(&progress);
}

static void test_it_retries_a_lost_gate(void) {
    PilotRun run;
    Progress progress;
    start_new_save(&run, &progress, 1, GOAL_GATES);
    while (!run.stage->inner || run.stage->inner->tick < 100) fly_on(&run, &progress);
    run.stage->inner->outcome = OUTCOME_LOST;
    while (run.stage->inner->outcome == OUTCOME_LOST) fly_on(&run, &progress);
    CHECK_EQUAL(run.input.command.kind, COMMAND_RETRY);
    while (progress.gates_cleared == 0) fly_on(&run, &progress);
    pilot_run_free(&run);
    progress_free(&progress);
}

static void test_on_a_round_trip_it_leaves_a_gate(void) {
    PilotRun run;
    Progress progress;
    start_new_save(&run, &progress, 1, GOAL_GATES);
    while (!run.stage->inner) fly_on(&run, &progress);
    pilot_destroy(run.pilot);
    run.pilot = pilot_create(world_tactics, GOAL_ROUND_TRIP);
    fly_on(&run, &progress);
    while (pilot_run_tick(&run)) CHECK(!run.stage->inner && run.stage->tick < LONGEST_TICKS);
    CHECK_THAT(run.status == PILOT_RUN_FINISHED, "%s", pilot_run_describe(&run));
    CHECK_EQUAL(progress.gates_cleared, 0);
    pilot_run_free(&run);
    progress_free(&progress);
}

int main(void) {
    for (int seed = 1; seed <= check_cases(1, 100); seed++)
        test_a_gate_of_each_kind_and_an_upgrade_bought(seed);
    test_it_retries_a_lost_gate();
    test_on_a_round_trip_it_leaves_a_gate();
}
