// The autopilot's machinery: what it may do with its input, and how it follows the stages.

#include "check.h"
#include "cli/pilot_run.h"
#include "worlds/labyrinth/labyrinth.h"
#include "worlds/worlds.h"

static void test_input_changes_ten_times_a_second_at_most(void) {
    Setup setup = setup_usual(&LABYRINTH_RULES, 1);
    PilotRun run;
    pilot_run_start(&run, &LABYRINTH_RULES, &setup, GOAL_GATES);
    int changes = 0;
    for (int tick = 0, last_change = -TICKS_PER_SECOND; tick < 30 * TICKS_PER_SECOND; tick++) {
        Input before = run.input;
        CHECK(pilot_run_tick(&run));
        Input now = run.input;
        if (now.x == before.x && now.y == before.y && now.button == before.button) continue;
        CHECK(tick - last_change >= TICKS_PER_SECOND / 10);
        last_change = tick;
        changes++;
    }
    CHECK(changes > 100);
    pilot_run_free(&run);
}

// A second stage that no pilot has ever read goes the same way on the same input.
static void test_it_acts_through_its_input_alone(void) {
    for (const World *world = WORLDS; world < WORLDS + WORLD_COUNT; world++) {
        Setup setup = setup_usual(world->rules, 2);
        setup.difficulty = 3;
        PilotRun run;
        pilot_run_start(&run, world->rules, &setup, GOAL_ROAM);
        Stage *twin = stage_create(world->rules, &setup);
        while (twin->tick < 10 * TICKS_PER_SECOND && pilot_run_tick(&run)) {
            stage_tick(twin, run.input);
            CHECK_THAT(stage_hash(twin) == stage_hash(run.stage), "in the %s", world->name);
        }
        CHECK_THAT(twin->tick > TICKS_PER_SECOND / 2, "%s", pilot_run_describe(&run));
        stage_destroy(twin);
        pilot_run_free(&run);
    }
}

static void test_a_hand_trembles_as_much_as_it_says(void) {
    enum { TICKS = 20000 };
    const Hand *hand = hand_named("novice");
    Tremor tremor = {.random = random_stream(1, 0, 0, "test")};
    double sum = 0;
    double squares = 0;
    for (int tick = 0; tick < TICKS; tick++) {
        Vec2 tilt = input_tilt(hand_play(hand, &tremor, input_from_tilt(vec2(0.3F, 0), false)));
        sum += tilt.x;
        squares += tilt.y * tilt.y;
    }
    CHECK_NEAR(sum / TICKS, 0.3 * (1 + hand->overshoot), 0.015);
    CHECK_NEAR(sqrt(squares / TICKS), hand->tremor, 0.01);
}

int main(void) {
    test_input_changes_ten_times_a_second_at_most();
    test_it_acts_through_its_input_alone();
    test_a_hand_trembles_as_much_as_it_says();
}
