// Three minutes of the autopilot, through the gates and the worlds behind them, end on one hash
// natively and in wasm alike: `make test` runs it both ways. Any change to the rules, the rooms or
// the pilot changes the hash; then run `make pins`.
#include "check.h"
#include "cli/pilot_run.h"
#include "pins.h"
#include "worlds/labyrinth/labyrinth.h"

int main(void) {
    Setup setup = setup_usual(&LABYRINTH_RULES, hash_seed("pinned"));
    PilotRun run;
    pilot_run_start(&run, &LABYRINTH_RULES, &setup, GOAL_GATES);
    uint64_t hash = 0;
    for (int second = 1; second <= 3 * 60; second++) {
        CHECK_THAT(pilot_run_finish(&run, second) == PILOT_RUN_OVERDUE, "%s",
                   pilot_run_describe(&run));
        hash = hash_mix(hash, stage_hash(run.stage));
    }
    CHECK(((Labyrinth *)run.stage->state)->roaming.progress->gates_cleared >= 1);
    pin_hash("pilot", 0, hash);
    pilot_run_free(&run);
}
