// The autopilot's machinery: what it may do with its input, how it follows the stages, and the
// navigator on small maps drawn for the purpose.

#include "arena.h"
#include "base/trig.h"
#include "check.h"
#include "cli/pilot_run.h"
#include "pilot/tactics.h"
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
        CHECK_THAT(twin->tick > TICKS_PER_SECOND, "%s", pilot_run_describe(&run));
        stage_destroy(twin);
        pilot_run_free(&run);
    }
}

typedef struct {
    Grid grid;
    Stage *stage;
    Course course;
    int bumps;
} Yard;

// Returns the seconds that the ball took to reach the goal.
static float roll_across(Yard *yard, const char *const *rows, Tile from) {
    arena_draw(&yard->grid, rows);
    Stage *stage = yard->stage = arena_open(&yard->grid.map, place_centre(from));
    Navigator *navigator = navigator_create();
    Input input = {0};
    while (!tile_equal(stage->ball.mover.place.tile, yard->course.goal) &&
           stage->tick < 20 * TICKS_PER_SECOND) {
        if (stage->tick % PILOT_HOLD_TICKS == 0)
            input = navigator_steer(navigator, stage, &yard->course);
        yard->bumps += arena_hold(stage, input, 1, EVENT_BUMP);
        Threat threats[THREATS_MAX];
        int count = yard->course.foresee ? yard->course.foresee(yard, 0, threats) : 0;
        for (int i = 0; i < count; i++)
            CHECK(vec2_length(threats[i].centre) > threats[i].radius + BALL_RADIUS);
    }
    navigator_destroy(navigator);
    CHECK_EQUAL(stage->tally.blows, 0);
    return (float)stage->tick * TICK_SECONDS;
}

static void close_yard(Yard *yard) {
    stage_destroy(yard->stage);
    grid_free(&yard->grid);
}

static void test_it_threads_a_passage_one_tile_wide(void) {
    const char *const rows[] = {"....#.....", "###.#.###.", "....#...#.",
                                ".######.#.", "........#.", NULL};
    Yard yard = {.course = {{9, 4}}};
    CHECK(roll_across(&yard, rows, (Tile){0}) < 12);
    close_yard(&yard);
}

static void test_it_slips_between_posts(void) {
    const char *const rows[] = {"....^....o....^...", ".........o....^...", "....^....o....^...",
                                "....^.........^...", "....^....o........", NULL};
    Yard yard = {.course = {{17, 0}}};
    CHECK(roll_across(&yard, rows, (Tile){0, 4}) < 6);
    CHECK_EQUAL(yard.bumps, 0);
    close_yard(&yard);
}

static void test_it_swerves_for_gold_on_its_way(void) {
    const char *const rows[] = {"..............................", "..........$...................",
                                "..............................", "....................$.........",
                                "..............................", NULL};
    Yard yard = {.course = {{29, 2}}};
    CHECK(roll_across(&yard, rows, (Tile){0, 2}) < 3.5F);
    CHECK(yard.stage->tally.gold >= 2);
    close_yard(&yard);
}

// A disc as wide as the passage, which draws back into its wall once every four seconds.
static int foresee_shutter(void *context, int ticks, Threat threats[THREATS_MAX]) {
    const Stage *stage = ((Yard *)context)->stage;
    float drawn = float_max(-trig_sin(TAU * (float)((int)stage->tick + ticks) / 240), 0);
    threats[0] = (Threat){vec2_sub(vec2(6, 1 - 3 * drawn), arena_ball(stage)), .radius = 1};
    return 1;
}

static void test_it_waits_for_a_gap(void) {
    const char *const rows[] = {"............", "............", NULL};
    Yard yard = {.course = {{11, 1}, foresee_shutter, .context = &yard}};
    float seconds = roll_across(&yard, rows, (Tile){0, 1});
    CHECK_THAT(seconds > 2 && seconds < 4, "it took %g s", seconds);
    close_yard(&yard);
}

static void test_it_rests_when_there_is_no_way(void) {
    const char *const rows[] = {"..#..", NULL};
    Yard yard = {.course = {{4, 0}}};
    CHECK(roll_across(&yard, rows, (Tile){0}) > 19);
    CHECK_NEAR(arena_ball(yard.stage).x, 0.5, 0.01);
    close_yard(&yard);
}

int main(void) {
    test_input_changes_ten_times_a_second_at_most();
    test_it_acts_through_its_input_alone();
    test_it_threads_a_passage_one_tile_wide();
    test_it_slips_between_posts();
    test_it_swerves_for_gold_on_its_way();
    test_it_waits_for_a_gap();
    test_it_rests_when_there_is_no_way();
}
