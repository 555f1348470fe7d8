#include "runs.h"

#include "base/random.h"
#include "check.h"
#include "map/grid.h"
#include "record/recorder.h"
#include "worlds/worlds.h"

static void start_yard(Stage *stage) {
    Grid *grid = stage->state;
    grid_init(grid, 20, 20, TILE_FLOOR);
    stage_begin(stage, &grid->map, place_centre((Tile){10, 10, 0}));
}

static void stop_yard(Stage *stage) {
    grid_free(stage->state);
}

static const Rules YARD_RULES = {
    .state_size = sizeof(Grid), .start = start_yard, .stop = stop_yard};

static void start_leg(Stage *stage) {
    stage_open_inner(stage, &YARD_RULES, &stage->setup);
}

static void settle_relay(Stage *stage, Input input) {
    if (input.command.kind != COMMAND_NONE) stage->tally.gold += input.command.x - input.command.y;
    if (stage->inner->tick < (uint32_t)stage->setup.options[0] * TICKS_PER_SECOND) return;
    if (++stage->tally.done == 3)
        stage_win(stage);
    else
        start_leg(stage);
}

static const Option SECONDS = {.name = "seconds", .low = 1, .high = 9, .usual = 5};

const Rules RELAY_RULES = {
    .options = &SECONDS, .option_count = 1, .start = start_leg, .after_tick = settle_relay};

static int8_t tremble(Random *random, int aim, int shake) {
    return (int8_t)int_clamp(aim + random_between(random, -shake, shake), -INPUT_FULL, INPUT_FULL);
}

Replay runs_record(const char *world, const Rules *rules, const Setup *setup, int ticks, int shake,
                   Place *places) {
    Stage *stage = stage_create(rules, setup);
    Recorder recorder;
    recorder_start(&recorder, stage, world, "tried & <tested>");
    Random random = random_stream(setup->seed, shake, 0, "hand");
    Input aim = {0};
    for (int tick = 0; tick < ticks; tick++) {
        if (random_percent(&random, 3)) {
            aim.x = tremble(&random, 0, INPUT_FULL);
            aim.y = tremble(&random, 0, INPUT_FULL);
        }
        if (random_percent(&random, aim.button ? 20 : 3)) aim.button = !aim.button;
        Input input = aim;
        input.x = tremble(&random, aim.x, shake);
        input.y = tremble(&random, aim.y, shake);
        if (tick % 500 == 99) input.command = (Command){COMMAND_TRAVEL, 1000000, -tick};
        stage_tick(stage, input);
        recorder_tick(&recorder, stage, input);
        if (places) places[tick] = stage_active(stage)->ball.mover.place;
    }
    Replay replay;
    recorder_replay(&recorder, stage, &replay);
    recorder_free(&recorder);
    stage_destroy(stage);
    return replay;
}

CourseDef runs_course(const char *world, const char *seed) {
    CourseDef course;
    CHECK(world_course(world_named(world), seed, EDITION, &course));
    return course;
}
