// A stage that is restored from a snapshot goes on exactly as it did the first time.
#include "check.h"
#include "cli/pilot_run.h"
#include "worlds/daily/daily.h"
#include "worlds/labyrinth/labyrinth.h"

enum { SNAPSHOTS = 5, TICKS_APART = 16 * TICKS_PER_SECOND };

// The Daily makes and destroys whole worlds on the way.
static void snapshots_restore_in_any_order_across_the_legs_of_a_daily(void) {
    static Input inputs[SNAPSHOTS][TICKS_APART];
    Snapshot snapshots[SNAPSHOTS] = {0};
    uint64_t hashes[SNAPSHOTS];
    Setup setup = setup_usual(&DAILY_RULES, 1);
    PilotRun run;
    pilot_run_start(&run, &DAILY_RULES, &setup, GOAL_ROAM);
    for (int i = 0; i < SNAPSHOTS; i++) {
        snapshot_take(&snapshots[i], run.stage->arena);
        for (int tick = 0; tick < TICKS_APART; tick++) {
            CHECK(pilot_run_tick(&run));
            inputs[i][tick] = run.input;
        }
        hashes[i] = stage_hash(run.stage);
    }
    CHECK(run.stage->tally.done >= 2);

    for (int turn = 0; turn < 2 * SNAPSHOTS; turn++) {
        int i = turn * 3 % SNAPSHOTS;
        snapshot_restore(&snapshots[i]);
        for (int tick = 0; tick < TICKS_APART; tick++) stage_tick(run.stage, inputs[i][tick]);
        CHECK(stage_hash(run.stage) == hashes[i]);
    }
    pilot_run_free(&run);
    for (int i = 0; i < SNAPSHOTS; i++) snapshot_free(&snapshots[i]);
}

static void a_restore_undoes_what_play_did_to_a_saved_game(void) {
    Progress progress;
    progress_init(&progress, "snapshot");
    Setup setup = setup_usual(&LABYRINTH_RULES, progress.seed);
    setup.progress = &progress;
    PilotRun run;
    pilot_run_start(&run, &LABYRINTH_RULES, &setup, GOAL_ROAM);
    Snapshot snapshot = {0};
    snapshot_take(&snapshot, run.stage->arena);
    pilot_run_finish(&run, 10);
    CHECK(progress.rooms_seen > 3);

    snapshot_restore(&snapshot);
    CHECK(progress.rooms_seen == 1 && progress.carried == 0 && progress.ticks_played == 0);
    int seen = 0;
    for (int i = 0; i < layouts_count(progress.layouts); i++)
        seen += __builtin_popcountll(layouts_chunk(progress.layouts, i)->seen);
    CHECK_EQUAL(seen, 1);
    snapshot_free(&snapshot);
    pilot_run_free(&run);
    progress_free(&progress);
}

int main(void) {
    snapshots_restore_in_any_order_across_the_legs_of_a_daily();
    a_restore_undoes_what_play_did_to_a_saved_game();
}
