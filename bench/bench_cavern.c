// bench_cavern SEED: for each style at the usual size and ten times that, the time and memory that
// making a cavern takes, its slowest slices, and the cost of sight and of a frame in play.
#include <stdio.h>

#include "base/hash.h"
#include "heap.h"
#include "pilot/pilot.h"
#include "stopwatch.h"
#include "view/view.h"
#include "worlds/caverns/caverns.h"
#include "worlds/worlds.h"

enum { CAVERNS = 30, PLAYED_TICKS = 1200 };

static Times making, slices, sights, frames;

static void time_making(Setup setup) {
    for (int i = 0; i < CAVERNS; i++, setup.seed++) {
        CavernDef def = cavern_define(&setup);
        double start = stopwatch_ms();
        Cavern *cavern = cavern_create(&def);
        for (bool whole = false; !whole;) {
            double before = stopwatch_ms();
            whole = cavern_build(cavern);
            times_add(&slices, stopwatch_ms() - before);
        }
        times_add(&making, stopwatch_ms() - start);
        cavern_destroy(cavern);
    }
}

static void time_play(Stage *stage) {
    Pilot *pilot = pilot_create(world_tactics, GOAL_GATES);
    View *view = view_create();
    const Look *look = world_of(stage)->look;
    for (int tick = 0; tick < PLAYED_TICKS; tick++) {
        stage_tick(stage, pilot_input(pilot, stage));
        view_tick(view, stage, look);
        double start = stopwatch_ms();
        cavern_shine(stage, stage->ball.mover.place);
        double lit = stopwatch_ms();
        view_frame(view, stage, look, &(Frame){1, TICK_SECONDS, 390, 844});
        times_add(&frames, stopwatch_ms() - lit);
        times_add(&sights, lit - start);
    }
    view_destroy(view);
    pilot_destroy(pilot);
}

int main(int argc, char **argv) {
    if (argc != 2) return 2;
    for (int i = 0; i < 6; i++) {
        Setup setup = setup_usual(&CAVERN_RULES, hash_seed(argv[1]));
        setup.options[CAVERN_STYLE] = STYLE_MAZE + i / 2;
        setup.options[CAVERN_NODES] *= i % 2 ? 10 : 1;
        time_making(setup); // A warm-up: wasm is compiled as it first runs.
        making.count = slices.count = sights.count = frames.count = 0;
        time_making(setup);
        long before = heap_bytes_in_use();
        Stage *stage = stage_create(&CAVERN_RULES, &setup);
        long bytes = heap_bytes_in_use() - before;
        time_play(stage);
        stage_destroy(stage);
        printf("%c{\"style\": \"%s\", \"nodes\": %d, \"making\": %.3f, \"slice\": %.3f, "
               "\"kB\": %ld, \"sight\": %.4f, \"frame\": %.4f}\n",
               i ? ',' : '[', CAVERN_RULES.options[CAVERN_STYLE].choices[STYLE_MAZE + i / 2],
               setup.options[CAVERN_NODES], times_quantile(&making, 0.5),
               times_quantile(&slices, 0.99), bytes / 1000, times_quantile(&sights, 0.5),
               times_quantile(&frames, 0.5));
    }
    puts("]");
    return 0;
}
