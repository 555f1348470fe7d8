// Three minutes of the autopilot, through the gates and the worlds behind them, end on one hash
// natively and in wasm alike: `make test` runs it both ways. Any change to the rules, the rooms or
// the pilot changes the hash; then pin the new one.

#include <inttypes.h>

#include "check.h"
#include "cli/pilot_run.h"
#include "worlds/labyrinth/labyrinth.h"

static const uint64_t PINNED = 0x3908278FB75DD60BU;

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
    CHECK(((Labyrinth *)run.stage->state)->progress->gates_cleared >= 1);
    CHECK_THAT(hash == PINNED, "the run ended on 0x%016" PRIX64, hash);
    pilot_run_free(&run);
}
