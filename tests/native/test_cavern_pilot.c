// The autopilot finishes caverns of every style and difficulty, with damage on and no retries.
#include "check.h"
#include "cli/pilot_run.h"
#include "worlds/caverns/caverns.h"

static PilotRunStatus fly(PilotRun *run, const Setup *setup) {
    pilot_run_start(run, &CAVERN_RULES, setup, GOAL_GATES);
    return pilot_run_finish(run, 10 * setup->options[CAVERN_NODES]);
}

static void finishes_every_style(void) {
    int cases = check_cases(3, 1000);
    long ticks = 0;
    int blows = 0;
    int medals[MEDAL_GOLD + 1] = {0};
    for (int seed = 0; seed < cases; seed++) {
        Setup setup = setup_usual(&CAVERN_RULES, seed);
        setup.options[CAVERN_STYLE] = STYLE_MAZE + seed % 3;
        setup.difficulty = 1 + (seed + seed / 3) % 3;
        PilotRun run;
        CHECK_THAT(fly(&run, &setup) == PILOT_RUN_FINISHED, "seed %d: %s", seed,
                   pilot_run_describe(&run));
        CHECK_EQUAL(run.stage->tally.done, 1);
        ticks += run.stage->tally.clock;
        blows += run.blows;
        medals[tally_medal(&run.stage->tally)]++;
        pilot_run_free(&run);
    }
    printf("%d caverns: %.1f s and %.2f blows each; %d gold medals, %d silver, %d bronze\n", cases,
           (double)ticks / cases / TICKS_PER_SECOND, (double)blows / cases, medals[MEDAL_GOLD],
           medals[MEDAL_SILVER], medals[MEDAL_BRONZE]);
}

static void finishes_at_the_ends_of_each_option(void) {
    for (int seed = 0; seed < check_cases(4, 48); seed++) {
        Setup setup = setup_usual(&CAVERN_RULES, seed);
        setup.options[CAVERN_NODES] = seed < 40 ? CAVERN_FEWEST_NODES : 10 * CAVERN_USUAL_NODES;
        setup.options[CAVERN_BRAID] = 100 * (seed & 1);
        setup.options[CAVERN_WEAVE] = 100 * (seed >> 1 & 1);
        setup.options[CAVERN_BRANCHING] = 100 * (seed >> 2 & 1);
        PilotRun run;
        CHECK_THAT(fly(&run, &setup) == PILOT_RUN_FINISHED, "seed %d: %s", seed,
                   pilot_run_describe(&run));
        pilot_run_free(&run);
    }
}

int main(void) {
    finishes_at_the_ends_of_each_option();
    finishes_every_style();
}
