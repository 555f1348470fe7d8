// The autopilot plays the whole game from a new save: gates, the worlds behind them, and upgrades.

#include "check.h"
#include "cli/flight.h"
#include "gen/landmarks.h"
#include "sim/labyrinth.h"
#include "sim/upgrades.h"
#include "worlds/worlds.h"

enum { LONGEST_TICKS = 15 * 60 * TICKS_PER_SECOND };

static void start_new_save(Flight *flight, Progress *progress, int seed, Errand errand) {
    char text[16];
    snprintf(text, sizeof text, "%d", seed);
    progress_init(progress, text);
    Setup setup = setup_usual(&LABYRINTH_RULES, progress->seed);
    setup.progress = progress;
    flight_start(flight, &LABYRINTH_RULES, &setup, errand);
}

static void fly_on(Flight *flight, const Progress *progress) {
    CHECK_THAT(flight_tick(flight) && flight->stage->tick < LONGEST_TICKS, "seed %s: %s",
               progress->seed_text, flight_describe(flight));
}

// The first upgrade is free, so it goes on until it has paid for a second.
static void test_a_gate_of_each_kind_and_an_upgrade_bought(int seed) {
    Flight flight;
    Progress progress;
    start_new_save(&flight, &progress, seed, ERRAND_GATES);
    int won = 0; // A bit for each kind of gate.
    while (won != 7 || upgrades_owned(&progress) < 2) {
        int cleared = progress.gates_cleared;
        fly_on(&flight, &progress);
        ChunkAt chunk = chunk_of(room_of(((Labyrinth *)flight.stage->state)->passage.gate));
        if (progress.gates_cleared > cleared)
            won |= 1 << (chunk_gate(progress.seed, chunk).kind - TILE_GATE_WELL);
    }
    CHECK(progress.banked < progress.lifetime_banked);
    flight_free(&flight);
    progress_free(&progress);
}

static void test_it_retries_a_lost_gate(void) {
    Flight flight;
    Progress progress;
    start_new_save(&flight, &progress, 1, ERRAND_GATES);
    while (!flight.stage->inner || flight.stage->inner->tick < 100) fly_on(&flight, &progress);
    flight.stage->inner->outcome = OUTCOME_LOST;
    while (flight.stage->inner->outcome == OUTCOME_LOST) fly_on(&flight, &progress);
    CHECK_EQUAL(flight.input.command.kind, COMMAND_RETRY);
    while (progress.gates_cleared == 0) fly_on(&flight, &progress);
    flight_free(&flight);
    progress_free(&progress);
}

static void test_on_a_round_trip_it_leaves_a_gate(void) {
    Flight flight;
    Progress progress;
    start_new_save(&flight, &progress, 1, ERRAND_GATES);
    while (!flight.stage->inner) fly_on(&flight, &progress);
    pilot_destroy(flight.pilot);
    flight.pilot = pilot_create(world_tactics, ERRAND_ROUND_TRIP);
    fly_on(&flight, &progress);
    while (flight_tick(&flight)) CHECK(!flight.stage->inner && flight.stage->tick < LONGEST_TICKS);
    CHECK_THAT(flight.status == FLIGHT_FINISHED, "%s", flight_describe(&flight));
    CHECK_EQUAL(progress.gates_cleared, 0);
    flight_free(&flight);
    progress_free(&progress);
}

int main(void) {
    for (int seed = 1; seed <= check_cases(1, 100); seed++)
        test_a_gate_of_each_kind_and_an_upgrade_bought(seed);
    test_it_retries_a_lost_gate();
    test_on_a_round_trip_it_leaves_a_gate();
}
