#include "check.h"
#include "stroll.h"
#include "tray.h"
#include "worlds/caverns/caverns.h"
#include "worlds/daily/daily.h"
#include "worlds/labyrinth/dash.h"
#include "worlds/vault/vault.h"
#include "worlds/well/well.h"

static Stage *open_day(const char *date) {
    Setup setup = setup_usual(&DAILY_RULES, hash_seed(date));
    return stage_create(&DAILY_RULES, &setup);
}

static void the_legs_come_in_order_under_one_clock(void) {
    const Rules *const legs[] = {&DASH_RULES, &VAULT_RULES, &CAVERN_RULES, &WELL_RULES};
    Stage *stage = open_day("2027-03-01");
    for (int leg = 0; leg < COUNT_OF(legs); leg++) {
        CHECK(stage->inner->rules == legs[leg]);
        tray_hold(stage, (Input){0}, 10, EVENT_KNOCK);
        stage->inner->tally.clock += 100; // As a penalty would.
        stage_win(stage->inner);
        while (stage->tally.done == leg) stage_tick(stage, (Input){0});
        CHECK_EQUAL(stage->tally.clock, 110 * (leg + 1));
    }
    CHECK_EQUAL(stage->outcome, OUTCOME_WON);
    CHECK_EQUAL(stage->inner->tally.total, 1);
    CHECK_EQUAL(tray_hold(stage, (Input){0}, 10, EVENT_WIN), 0);
    stage_destroy(stage);
}

static void a_death_restarts_the_leg_with_the_clock_running(void) {
    Stage *stage = open_day("2027-03-01");
    uint64_t fresh = stage_hash(stage->inner);
    tray_hold(stage, (Input){20}, 30, EVENT_KNOCK);
    while (stage->inner->outcome == OUTCOME_PLAYING) stroll_wound(stage->inner);
    while (tray_hold(stage, (Input){0}, 1, EVENT_ARRIVE) == 0) CHECK(stage->tick < 90);
    CHECK(stage_hash(stage->inner) == fresh);
    CHECK_EQUAL(stage->tally.done, 0);
    CHECK_NEAR(stage->tally.clock, stage->tick, 1);
    stage_destroy(stage);
}

static void a_dead_ball_cannot_shoot(void) {
    Stage *stage = open_day("2027-03-01");
    while (stage->inner->rules != &WELL_RULES) {
        stage_win(stage->inner);
        stage_tick(stage, (Input){0});
    }
    while (stage->inner->outcome == OUTCOME_PLAYING) stroll_wound(stage->inner);
    for (int tick = 0; tick < 30; tick++) {
        stage_tick(stage, (Input){.button = true});
        CHECK_EQUAL(stroll_event(stage, EVENT_SHOT), -1);
    }
    stage_destroy(stage);
}

static void the_dash_has_one_exit_at_its_length_and_no_gate(void) {
    for (int seed = 0; seed < check_cases(20, 1000); seed++) {
        Setup setup = setup_usual(&DASH_RULES, (uint64_t)seed);
        setup.options[DASH_OPTION_LENGTH] = 1 + seed % 24;
        Stage *stage = stage_create(&DASH_RULES, &setup);
        Dash *dash = stage->state;
        int rooms = 0;
        for (; !room_equal(dash->roaming.room, room_of(dash->exit)); rooms++) {
            Tile safe = maze_room(&dash->roaming.maze, room_of(stage->aim.tile))->safe;
            TileKind kind = map_kind(stage->space.map, safe);
            CHECK(!tile_is_gate(kind));
            stroll_to(stage, safe);
        }
        // The arrow keeps to the chunks between, and so may miss a short cut through another.
        CHECK(rooms >= 1 + seed % 24 && rooms <= 1 + seed % 24 + CHUNK_AREA / 2);
        CHECK_EQUAL(stage->outcome, OUTCOME_WON);
        stage_destroy(stage);
    }
}

int main(void) {
    the_legs_come_in_order_under_one_clock();
    a_death_restarts_the_leg_with_the_clock_running();
    a_dead_ball_cannot_shoot();
    the_dash_has_one_exit_at_its_length_and_no_gate();
}
