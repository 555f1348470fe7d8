// bench_pilot WORLD DIFFICULTY SEED: the time that the autopilot takes in a tick.
#include <stdio.h>

#include "base/hash.h"
#include "cli/pilot_run.h"
#include "pilot/navigator.h"
#include "stopwatch.h"
#include "worlds/worlds.h"

enum { WARM_UP_TICKS = 600, TIMED_TICKS = 6000 };

static Times ticks;

int main(int argc, char **argv) {
    const World *world = argc == 4 ? world_named(argv[1]) : NULL;
    if (!world) return 2;
    Setup setup = setup_usual(world->rules, hash_seed(argv[3]));
    setup.difficulty = (int)strtol(argv[2], NULL, 10);
    double total = 0;
    for (int made = 0; ticks.count < TIMED_TICKS; setup.seed++) {
        PilotRun run;
        pilot_run_start(&run, world->rules, &setup, GOAL_ROAM);
        while (ticks.count < TIMED_TICKS && run.stage->outcome == OUTCOME_PLAYING) {
            double start = stopwatch_ms();
            Input input = pilot_input(run.pilot, run.stage);
            double ms = stopwatch_ms() - start;
            if (++made > WARM_UP_TICKS) {
                times_add(&ticks, ms);
                total += ms;
            }
            stage_tick(run.stage, input);
        }
        pilot_run_free(&run);
    }
    printf("{\"perTick\": %.4f, \"median\": %.4f, \"p99\": %.4f}\n", total / TIMED_TICKS,
           times_quantile(&ticks, 0.5), times_quantile(&ticks, 0.99));
    return 0;
}
