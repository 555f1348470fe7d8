// Times a level of the largest size with as many things as it may have, and the guardians:
// bench_level SEED
#include <stdio.h>

#include "base/hash.h"
#include "link/link.h"
#include "pilot/pilot.h"
#include "stopwatch.h"
#include "worlds/level/guardian_world.h"
#include "worlds/level/level_world.h"
#include "worlds/worlds.h"

enum { OPENINGS = 20, PLAYED_TICKS = 60 * TICKS_PER_SECOND };

static Times opening, linking, level_ticks, guardian_ticks;

// The things crowd round the start, where all of them move.
static Bytes draw_level(Random *random) {
    static const char *const KINDS[] = {"marble", "crate", "fan",   "magnet",
                                        "cannon", "plate", "rotor", "beam"};
    static const char MARKS[] = "................#~:$";
    static char json[LEVEL_MAX_BYTES];
    enum { LAST = BLUEPRINT_MAX_SIDE - 1, CROWD = 16, PITCH = 4 };
    FILE *file = fmemopen(json, sizeof json, "w");
    fputs("{\"rows\": [", file);
    for (int y = 0; y <= LAST; y++) {
        fputs(y ? ",\"" : "\"", file);
        for (int x = 0; x <= LAST; x++) {
            char mark = MARKS[random_below(random, sizeof MARKS - 1)];
            if (x % PITCH == 2 && y % PITCH == 2) mark = '.';
            if (x == y && x == CROWD * PITCH / 2) mark = 'S';
            if (x == y && x == LAST - 1) mark = 'E';
            fputc(x % LAST && y % LAST ? mark : '#', file);
        }
        fputc('"', file);
    }
    fputs("], \"things\": [", file);
    for (int i = 0; i < BLUEPRINT_MAX_THINGS; i++)
        fprintf(file, "%s{\"kind\": \"%s\", \"at\": [%d, %d]}", i ? "," : "",
                KINDS[random_below(random, COUNT_OF(KINDS))], i % CROWD * PITCH + 2,
                i / CROWD * PITCH + 2);
    fputs("]}", file);
    fclose(file);
    return bytes_of_text(json);
}

static void time_tick(Times *times, Stage *stage, Input input) {
    double start = stopwatch_ms();
    stage_tick(stage, input);
    times_add(times, stopwatch_ms() - start);
}

static void time_level(Random *random) {
    Setup setup = level_setup(draw_level(random));
    for (int i = 0; i < OPENINGS; i++) {
        double start = stopwatch_ms();
        stage_destroy(stage_create(&LEVEL_RULES, &setup));
        times_add(&opening, stopwatch_ms() - start);
        start = stopwatch_ms();
        free(link_write_course(level_course(setup.level), (LinkNote){0}));
        times_add(&linking, stopwatch_ms() - start);
    }
    Stage *stage = stage_create(&LEVEL_RULES, &setup);
    for (int tick = 0; tick < PLAYED_TICKS; tick++)
        time_tick(&level_ticks, stage, input_from_tilt(side_vector(tick / 50 % SIDE_COUNT), false));
    stage_destroy(stage);
}

static void time_guardian(int ring) {
    Setup setup = setup_usual(&GUARDIAN_RULES, 0);
    setup.options[GUARDIAN_RING] = ring;
    Stage *stage = stage_create(&GUARDIAN_RULES, &setup);
    Pilot *pilot = pilot_create(world_tactics, GOAL_ROAM);
    for (int tick = 0; tick < PLAYED_TICKS / 2 && !pilot_finished(pilot, stage); tick++)
        time_tick(&guardian_ticks, stage, pilot_input(pilot, stage));
    pilot_destroy(pilot);
    stage_destroy(stage);
}

int main(int argc, char **argv) {
    if (argc != 2) return 2;
    Random random = random_stream(hash_seed(argv[1]), 0, 0, "level");
    time_level(&random);
    for (int ring = 1; ring <= LEVEL_RINGS; ring++) time_guardian(ring);
    printf("{\"opening\": %.4f, \"linking\": %.4f, \"tick\": %.4f, \"guardianTick\": %.4f}\n",
           times_quantile(&opening, 0.5), times_quantile(&linking, 0.5),
           times_quantile(&level_ticks, 0.99), times_quantile(&guardian_ticks, 0.99));
    return 0;
}
