#include "check.h"
#include "stroll.h"
#include "tray.h"
#include "worlds/caverns/caverns.h"
#include "worlds/daily/daily.h"
#include "worlds/daily/gauntlet.h"
#include "worlds/daily/twist.h"
#include "worlds/labyrinth/dash.h"
#include "worlds/level/check.h"
#include "worlds/level/level_world.h"
#include "worlds/vault/vault.h"
#include "worlds/well/well.h"
#include "worlds/worlds.h"

static Stage *open_edition(const char *date, int edition) {
    CourseDef course;
    Setup setup;
    CHECK(world_course(world_named("daily"), date, edition, &course));
    CHECK(course_setup(&course, &DAILY_RULES, &setup));
    return stage_create(&DAILY_RULES, &setup);
}

static Stage *open_day(const char *date) {
    return open_edition(date, EDITION);
}

static void skip_to(Stage *stage, const Rules *leg) {
    while (stage->inner->rules != leg) {
        stage_win(stage->inner);
        stage_tick(stage, (Input){0});
    }
}

static void the_legs_come_in_order_under_one_clock(void) {
    const Rules *const legs[] = {&DASH_RULES, &VAULT_RULES, &CAVERN_RULES, &WELL_RULES,
                                 &LEVEL_RULES};
    Stage *stage = open_day("2027-03-01");
    for (int leg = 0; leg < COUNT_OF(legs); leg++) {
        CHECK(stage->inner->rules == legs[leg]);
        if (legs[leg] == &WELL_RULES) CHECK_EQUAL(stage->inner->tally.total, 1);
        tray_hold(stage, (Input){0}, 10, EVENT_KNOCK);
        stage->inner->tally.clock += 100; // As a penalty would.
        stage_win(stage->inner);
        while (stage->tally.done == leg) stage_tick(stage, (Input){0});
        CHECK_EQUAL(stage->tally.clock, 110 * (leg + 1));
    }
    CHECK_EQUAL(stage->outcome, OUTCOME_WON);
    const int32_t *medals = stage->tally.medal_ticks;
    CHECK(medals[0] > medals[1] && medals[1] > medals[2] && medals[2] > 60 * TICKS_PER_SECOND);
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
    skip_to(stage, &WELL_RULES);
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

static bool wears(const Stage *leg, const Loadout *loadout) {
    return memcmp(&leg->setup.loadout, loadout, sizeof *loadout) == 0;
}

static void each_weekday_has_its_twist_in_every_leg_but_the_well(void) {
    for (int day = 0; day < TWIST_COUNT + 1; day++) {
        char date[32];
        snprintf(date, sizeof date, "2027-03-%02d", 1 + day); // From a Monday.
        const Loadout *twist = &TWIST_LOADOUTS[day % TWIST_COUNT];
        Stage *stage = open_day(date);
        CHECK(wears(stage->inner, twist) && !wears(stage->inner, &(Loadout){0}));
        CHECK_EQUAL(stage->inner->tally.hearts, loadout_hearts(twist));
        skip_to(stage, &WELL_RULES);
        CHECK(wears(stage->inner, &(Loadout){0}));
        skip_to(stage, &LEVEL_RULES);
        CHECK(wears(stage->inner, twist));
        stage_destroy(stage);
    }
}

static void edition_1_has_four_legs_and_no_twist(void) {
    Stage *stage = open_edition("2027-03-01", 1);
    CHECK(stage->tally.total == 4 && wears(stage->inner, &(Loadout){0}));
    stage_destroy(stage);
}

static void a_blow_in_the_gauntlet_does_not_put_the_clock_back(void) {
    Stage *stage = open_day("2027-03-01");
    skip_to(stage, &LEVEL_RULES);
    int clock = stage->tally.clock;
    tray_hold(stage, (Input){0}, 60, 0);
    stage_harm(stage->inner, vec2(0, 1));
    CHECK_EQUAL(tray_hold(stage, (Input){0}, 60, EVENT_ARRIVE), 1);
    CHECK_NEAR(stage->tally.clock, clock + 120, 1);
    stage_destroy(stage);
}

static void every_gauntlet_is_a_level_whose_exit_can_be_reached(void) {
    for (int seed = 0; seed < check_cases(50, 10000); seed++) {
        char json[GAUNTLET_SIZE];
        Tile where;
        Error error;
        Bytes admitted = level_admit(gauntlet_write(json, (uint64_t)seed), &where, &error);
        CHECK_THAT(admitted.size > 0, "seed %d", seed);
        free((void *)admitted.bytes);
    }
}

int main(void) {
    each_weekday_has_its_twist_in_every_leg_but_the_well();
    edition_1_has_four_legs_and_no_twist();
    a_blow_in_the_gauntlet_does_not_put_the_clock_back();
    every_gauntlet_is_a_level_whose_exit_can_be_reached();
    the_legs_come_in_order_under_one_clock();
    a_death_restarts_the_leg_with_the_clock_running();
    a_dead_ball_cannot_shoot();
    the_dash_has_one_exit_at_its_length_and_no_gate();
}
