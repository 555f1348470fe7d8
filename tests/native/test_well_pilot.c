// The autopilot finishes every Well, with damage on and no retries, and plays it as it is meant.
#include "base/hash.h"
#include "check.h"
#include "cli/pilot_run.h"
#include "worlds/well/well.h"

enum { SECONDS_ALLOWED = 240 };

typedef struct {
    int runs, ticks, shafts, blows, stomps, shots, best_combos, gold;
} Totals;

static void play(const char *seed, int difficulty, Totals *totals) {
    Setup setup = setup_usual(&WELL_RULES, hash_seed(seed));
    setup.difficulty = difficulty;
    PilotRun run;
    pilot_run_start(&run, &WELL_RULES, &setup, GOAL_GATES);
    const Stage *stage = run.stage;
    while (pilot_run_tick(&run) && stage->tick < SECONDS_ALLOWED * TICKS_PER_SECOND) {
        for (int i = 0; i < stage->events.count; i++) {
            totals->stomps += stage->events.list[i].kind == EVENT_STOMP;
            totals->shots += stage->events.list[i].kind == EVENT_SHOT;
        }
    }
    CHECK_THAT(run.status == PILOT_RUN_FINISHED && run.deaths == 0,
               "plumb pilot --world well --seed %s --difficulty %d: %s", seed, difficulty,
               pilot_run_describe(&run));
    totals->runs++;
    totals->ticks += stage->tally.clock;
    totals->shafts += stage->tally.done;
    totals->blows += run.blows;
    totals->best_combos += stage->tally.best_combo;
    totals->gold += stage->tally.gold;
    pilot_run_free(&run);
}

int main(void) {
    Totals totals[3] = {0};
    for (int i = 0; i < check_cases(3, 1000); i++) {
        char seed[16];
        snprintf(seed, sizeof seed, "%d", i);
        play(seed, i % 3 + 1, &totals[i % 3]);
    }
    for (int i = 0; i < 3; i++) {
        const Totals *total = &totals[i];
        double runs = total->runs;
        printf("difficulty %d: %d runs, %.1f s a shaft; a run has %.2f blows, %.1f stomps, %.1f "
               "shots, %.0f gold and a best combo of %.1f\n",
               i + 1, total->runs, (double)total->ticks / TICKS_PER_SECOND / total->shafts,
               total->blows / runs, total->stomps / runs, total->shots / runs, total->gold / runs,
               total->best_combos / runs);
        CHECK(total->stomps >= 5 * total->runs);
        CHECK(total->shots >= 5 * total->runs);
    }
    return 0;
}
