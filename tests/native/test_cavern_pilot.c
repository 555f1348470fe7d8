// The autopilot finishes caverns of every style and difficulty, with damage on and no retries.
#include "check.h"
#include "cli/flight.h"
#include "sim/cavern.h"

static FlightStatus fly(Flight *flight, const Setup *setup) {
    flight_start(flight, &CAVERN_RULES, setup, ERRAND_GATES);
    return flight_run(flight, 10 * setup->options[CAVERN_NODES]);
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
        Flight flight;
        CHECK_THAT(fly(&flight, &setup) == FLIGHT_FINISHED, "seed %d: %s", seed,
                   flight_describe(&flight));
        CHECK_EQUAL(flight.stage->tally.done, 1);
        ticks += flight.stage->tally.clock;
        blows += flight.blows;
        medals[tally_medal(&flight.stage->tally)]++;
        flight_free(&flight);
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
        Flight flight;
        CHECK_THAT(fly(&flight, &setup) == FLIGHT_FINISHED, "seed %d: %s", seed,
                   flight_describe(&flight));
        flight_free(&flight);
    }
}

int main(void) {
    finishes_at_the_ends_of_each_option();
    finishes_every_style();
}
