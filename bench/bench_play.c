// bench_play WORLD DIFFICULTY SEED: the time to make a world and to tick it, and the heap's growth.
// The autopilot steers, off the clock, and a new world is made whenever it has finished one.
#include <stdio.h>
#include <unistd.h>

#include "base/hash.h"
#include "pilot/pilot.h"
#include "stopwatch.h"
#include "worlds/labyrinth/labyrinth.h"
#include "worlds/worlds.h"

enum { WARM_UP_TICKS = 6000, TIMED_TICKS = 18000, WORLDS_MADE = 40 };

static Times making, ordinary, room_crossing, chunk_crossing;

static Stage *make(const World *world, int difficulty, uint64_t seed) {
    Setup setup = setup_usual(world->rules, seed);
    setup.difficulty = difficulty;
    return stage_create(world->rules, &setup);
}

static Times *times_for(Tile from, Tile to) {
    if (room_equal(room_of(from), room_of(to))) return &ordinary;
    return chunk_equal(chunk_of(room_of(from)), chunk_of(room_of(to))) ? &room_crossing
                                                                       : &chunk_crossing;
}

// Returns how far the heap grew after the warm-up.
static long play(const World *world, int difficulty, uint64_t seed) {
    char *warm_heap = NULL;
    for (int tick = 0; tick < WARM_UP_TICKS + TIMED_TICKS;) {
        Stage *stage = make(world, difficulty, seed++);
        Pilot *pilot = pilot_create(world_tactics, GOAL_ROAM);
        for (; tick < WARM_UP_TICKS + TIMED_TICKS && stage->outcome == OUTCOME_PLAYING; tick++) {
            if (tick == WARM_UP_TICKS) warm_heap = sbrk(0);
            Input input = pilot_input(pilot, stage);
            Tile from = stage_active(stage)->ball.mover.place.tile;
            double start = stopwatch_ms();
            stage_tick(stage, input);
            double ms = stopwatch_ms() - start;
            if (warm_heap)
                times_add(times_for(from, stage_active(stage)->ball.mover.place.tile), ms);
        }
        pilot_destroy(pilot);
        stage_destroy(stage);
    }
    return (char *)sbrk(0) - warm_heap;
}

static void print_times(const char *name, Times *times) {
    printf("\"%s\": {\"count\": %d, \"median\": %.4f, \"p99\": %.4f},\n", name, times->count,
           times_quantile(times, 0.5), times_quantile(times, 0.99));
}

int main(int argc, char **argv) {
    const World *world = argc == 4 ? world_named(argv[1]) : NULL;
    if (!world) return 2;
    int difficulty = (int)strtol(argv[2], NULL, 10);
    uint64_t seed = hash_seed(argv[3]);

    // Making comes first: a player meets it before the engine has optimised it.
    templates_built_in();
    for (int i = 0; i < WORLDS_MADE; i++) {
        double start = stopwatch_ms();
        Stage *stage = make(world, difficulty, seed + (uint64_t)i);
        times_add(&making, stopwatch_ms() - start);
        stage_destroy(stage);
    }
    long growth = play(world, difficulty, seed);

    puts("{");
    print_times("making", &making);
    print_times("ordinary", &ordinary);
    print_times("room", &room_crossing);
    print_times("chunk", &chunk_crossing);
    printf("\"heapGrowth\": %ld}\n", growth);
    return 0;
}
