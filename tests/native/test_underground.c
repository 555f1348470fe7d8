// The cavern under the Labyrinth: its mouths, rolling in and out with no cut, and what it pays.
#include "caverns.h"
#include "check.h"
#include "cli/pilot_run.h"
#include "rooms.h"
#include "stroll.h"
#include "tray.h"
#include "worlds/caverns/look.h"
#include "worlds/labyrinth/gates.h"
#include "worlds/labyrinth/gen/survey.h"
#include "worlds/labyrinth/look/look.h"

static Progress progress;

static Underground *underground_of(Stage *stage) {
    return &((Labyrinth *)stage->state)->passage.underground;
}

static RoomAt cavern_room(int ring) {
    for (int i = 0;; i++) {
        ChunkAt chunk = {i % (2 * ring) - ring, i / (2 * ring) - ring};
        Gate gate = chunk_gate(progress.seed, chunk);
        if (chunk_ring(chunk) == ring && gate.kind == TILE_GATE_CAVERN) return gate.room;
    }
}

static void new_progress(int seed) {
    char text[16];
    snprintf(text, sizeof text, "%d", seed);
    progress_init(&progress, text);
}

// By way of the next room, as a ball must come.
static void approach(Stage *stage, Tile gate) {
    stroll_to(stage,
              maze_room(underground_of(stage)->maze, room_beside(room_of(gate), SIDE_EAST))->safe);
    stroll_to(stage, gate);
}

// With the ball just before the mouth.
static Stage *open_at_mouth(int seed, Mouth *mouth) {
    new_progress(seed);
    Stage *stage = stroll_open(&progress);
    approach(stage, maze_room(underground_of(stage)->maze, cavern_room(1))->safe);
    CHECK(underground_of(stage)->cavern);
    *mouth = underground_of(stage)->cavern->def.entrance;
    stroll_to(stage, mouth_front(mouth, 1));
    return stage;
}

static void close_all(Stage *stage) {
    stage_destroy(stage);
    progress_free(&progress);
}

// Tilts one way until the active stage changes, which must be no more than any other tick.
static void roll_across(Stage *stage, Side side) {
    const Stage *before = stage_active(stage);
    for (int tick = 0; stage_active(stage) == before; tick++) {
        CHECK(tick < 3 * TICKS_PER_SECOND);
        Place from = before->ball.mover.place;
        Vec2 velocity = ball_velocity(&before->ball);
        stage_tick(stage, input_from_tilt(vec2_scale(side_vector(side), 0.5F), false));
        const Stage *now = stage_active(stage);
        if (now == before) continue;
        Vec2 moved = place_between(from, now->ball.mover.place);
        CHECK(vec2_length(vec2_sub(moved, now->ball.mover.moved)) < 1e-4F);
        CHECK(vec2_length(vec2_sub(ball_velocity(&now->ball), velocity)) < 0.3F);
        CHECK_EQUAL(stroll_event(stage_active(stage), EVENT_ARRIVE), -1);
    }
}

static void backing_out_keeps_the_cavern_and_costs_nothing(void) {
    Mouth mouth;
    Stage *stage = open_at_mouth(1, &mouth);
    roll_across(stage, side_opposite(mouth.out));
    CHECK(stage->inner->rules == &CAVERN_RULES);
    tray_hold(stage, input_from_tilt(side_vector(side_opposite(mouth.out)), false), 20, 0);
    CHECK(tile_equal(progress.ball.tile, mouth_front(&mouth, 1)));
    stage->inner->tally.gold = 7;
    roll_across(stage, mouth.out);
    CHECK(!stage->inner && progress.gates_cleared == 0);
    stroll_to(stage, mouth_front(&mouth, 1));
    roll_across(stage, side_opposite(mouth.out));
    CHECK_EQUAL(stage->inner->tally.gold, 7);
    close_all(stage);
}

static void retry_begins_afresh_and_leave_returns_to_the_mouth(void) {
    Mouth mouth;
    Stage *stage = open_at_mouth(2, &mouth);
    for (CommandKind command = COMMAND_RETRY; command <= COMMAND_LEAVE; command++) {
        if (!stage->inner) roll_across(stage, side_opposite(mouth.out));
        stage->inner->tally.done = 1;
        stage->inner->outcome = OUTCOME_LOST;
        stroll_command(stage, (Command){command});
        const Stage *cavern = underground_of(stage)->stage;
        CHECK(cavern->outcome == OUTCOME_PLAYING && cavern->tally.done == 0);
        CHECK_EQUAL(stage->inner != NULL, command == COMMAND_RETRY);
        CHECK_EQUAL(stroll_event(stage_active(stage), EVENT_ARRIVE), 0);
    }
    CHECK(tile_equal(stage->ball.mover.place.tile, mouth_front(&mouth, 1)));
    CHECK(progress.gates_cleared == 0 && progress.hearts == STARTING_HEARTS);
    close_all(stage);
}

static void closing_the_tab_inside_resumes_at_an_open_mouth(void) {
    Mouth mouth;
    Stage *stage = open_at_mouth(3, &mouth);
    roll_across(stage, side_opposite(mouth.out));
    stage_destroy(stage);
    stage = stroll_open(&progress);
    CHECK(tile_equal(stage->ball.mover.place.tile, mouth_front(&mouth, 1)));
    roll_across(stage, side_opposite(mouth.out));
    close_all(stage);
}

static void an_upgrade_taken_at_the_mouth_counts_inside(void) {
    Mouth mouth;
    Stage *stage = open_at_mouth(4, &mouth);
    progress.offers = 1;
    stroll_command(stage, (Command){COMMAND_UPGRADE, 0});
    roll_across(stage, side_opposite(mouth.out));
    CHECK_EQUAL(stage->inner->tally.hearts, STARTING_HEARTS + 1);
    close_all(stage);
}

static void an_upgrade_taken_after_backing_out_counts_inside(void) {
    Mouth mouth;
    Stage *stage = open_at_mouth(4, &mouth);
    roll_across(stage, side_opposite(mouth.out));
    roll_across(stage, mouth.out);
    progress.offers = 1;
    stroll_command(stage, (Command){COMMAND_UPGRADE, 0});
    roll_across(stage, side_opposite(mouth.out));
    CHECK_EQUAL(stage->inner->tally.hearts_max, STARTING_HEARTS + 1);
    close_all(stage);
}

static void it_is_built_in_slices_before_the_ball_can_get_there(void) {
    new_progress(5);
    Stage *stage = stroll_open(&progress);
    Underground *underground = underground_of(stage);
    RoomAt room = cavern_room(1);
    CHECK(!underground->cavern);
    stroll_to(stage, maze_room(underground->maze, (RoomAt){room.x + 3, room.y})->safe);
    int ticks = 0;
    for (; !underground->stage; ticks++) {
        CHECK_THAT(underground->cavern && ticks < TICKS_PER_SECOND, "after %d ticks", ticks);
        stage_tick(stage, (Input){0});
    }
    CHECK(ticks > 5);
    close_all(stage);
}

static void the_picture_does_not_jump_at_the_mouth(void) {
    Mouth mouth;
    Stage *stage = open_at_mouth(6, &mouth);
    roll_across(stage, side_opposite(mouth.out));
    Stage *inner = stage->inner;
    stage->ball.mover.place = inner->ball.mover.place;
    int lit = 0;
    for (int i = 0; i < 25 * 25; i++) {
        int x = mouth.tile.x + i % 25 - 12;
        int y = mouth.tile.y + i / 25 - 12;
        Cell above = caverns_cell(&LABYRINTH_LOOK, stage, x, y);
        Cell below = caverns_cell(&CAVERN_LOOK, inner, x, y);
        CHECK(layers_top(above.layers) == layers_top(below.layers) && above.light == below.light);
        lit += below.light == 255;
    }
    CHECK(lit > 500);
    close_all(stage);
}

static void check_rows_round(const Look *look, const Stage *stage, Tile middle) {
    Cell row[41];
    for (Tile first = {middle.x - 20, middle.y - 20}; first.y <= middle.y + 20; first.y++) {
        look->cells(stage, first, COUNT_OF(row), row);
        for (int i = 0; i < COUNT_OF(row); i++) {
            Cell alone = caverns_cell(look, stage, first.x + i, first.y);
            CHECK(tile_equal(row[i].tile, alone.tile) &&
                  layers_top(row[i].layers) == layers_top(alone.layers));
            CHECK(row[i].light == alone.light && row[i].depth == alone.depth);
        }
    }
}

static void a_row_of_cells_is_those_cells_one_by_one(void) {
    Mouth mouth;
    Stage *stage = open_at_mouth(6, &mouth);
    Place before = stage->ball.mover.place;
    stage->ball.mover.place.tile.x += 2 * SIGHT_REACH;
    check_rows_round(&LABYRINTH_LOOK, stage, mouth.tile);
    CHECK(caverns_cell(&LABYRINTH_LOOK, stage, mouth.tile.x, mouth.tile.y).tile.node > 0);
    stage->ball.mover.place = before;
    check_rows_round(&LABYRINTH_LOOK, stage, mouth.tile);
    roll_across(stage, side_opposite(mouth.out));
    check_rows_round(&CAVERN_LOOK, stage->inner, mouth.tile);
    close_all(stage);
}

static void a_death_in_the_mouth_drops_the_gold_before_it(void) {
    Mouth mouth;
    Stage *stage = open_at_mouth(7, &mouth);
    progress.carried = 9;
    stage->tally.hearts = 1;
    stage_put_ball(stage, place_centre(mouth.tile));
    stroll_wound(stage);
    CHECK(!stage->inner && progress.dropped == 9);
    CHECK(tile_equal(progress.dropped_at, mouth_front(&mouth, 1)));
    CHECK_EQUAL(tray_hold(stage, (Input){0}, TICKS_PER_SECOND, EVENT_ARRIVE), 1);
    CHECK(room_equal(room_of(stage->ball.mover.place.tile), progress.lantern));
    close_all(stage);
}

static void travel_may_interrupt_the_digging(void) {
    new_progress(5);
    Stage *stage = stroll_open(&progress);
    Underground *underground = underground_of(stage);
    RoomAt room = cavern_room(1);
    progress.lantern = (RoomAt){room.x + 3, room.y};
    stroll_to(stage, maze_room(underground->maze, progress.lantern)->safe);
    CHECK(underground->cavern && !underground->stage);
    stroll_command(stage, (Command){COMMAND_TRAVEL, 0, 0});
    CHECK(room_equal(room_of(stage->ball.mover.place.tile), (RoomAt){0, 0}));
    Mouth mouth = underground->cavern->def.entrance;
    stroll_to(stage, mouth_front(&mouth, 1));
    roll_across(stage, side_opposite(mouth.out));
    close_all(stage);
}

// Halls with a tooth on every third tile of their walls.
static TemplateSet *toothed_templates(void) {
    static const char *const NAMES[SHAPE_COUNT] = {"a", "b", "c", "d", "e"};
    Template templates[SHAPE_COUNT];
    for (Shape shape = 0; shape < SHAPE_COUNT; shape++) {
        const Template *hall = &templates_built_in()->stand_ins[shape];
        char rows[ROOM_TILES][ROOM_TILES + 1] = {0};
        const char *picture[ROOM_TILES];
        for (int y = 0; y < ROOM_TILES; y++) {
            for (int x = 0; x < ROOM_TILES; x++)
                rows[y][x] = layers_top(hall->tiles[y][x]) ? '#' : '.';
            picture[y] = rows[y];
        }
        for (Side side = 0; side < SIDE_COUNT; side++) {
            for (int along = 1; along < ROOM_TILES; along += 3) {
                RoomCell wall = side_cell(side, along, 0);
                RoomCell tooth = side_cell(side, along, 1);
                if (layers_top(hall->tiles[wall.y][wall.x]) == TILE_WALL)
                    rows[tooth.y][tooth.x] = '#';
            }
        }
        templates[shape] = rooms_template(NAMES[shape], picture, "");
    }
    return templates_create(templates, SHAPE_COUNT, NULL);
}

// Starts the pilot on the saved progress, and returns the gate of a cavern in `ring`.
static Tile start_run(PilotRun *run, const TemplateSet *templates, int ring) {
    Setup setup = setup_usual(&LABYRINTH_RULES, progress.seed);
    setup.progress = &progress;
    setup.templates = templates;
    pilot_run_start(run, &LABYRINTH_RULES, &setup, GOAL_GATES);
    return maze_room(underground_of(run->stage)->maze, cavern_room(ring))->safe;
}

static void fly_on(PilotRun *run) {
    CHECK_THAT(pilot_run_tick(run) && run->stage->tick < 240 * TICKS_PER_SECOND, "seed %s: %s",
               progress.seed_text, pilot_run_describe(run));
    CHECK_EQUAL(progress.ball.tile.node, GRAPH_OUTSIDE);
}

static void with_no_wall_for_a_mouth_the_gate_is_entered_like_any_other(void) {
    TemplateSet *templates = toothed_templates();
    new_progress(8);
    PilotRun run;
    Tile gate = start_run(&run, templates, 1);
    approach(run.stage, gate);
    CHECK(!underground_of(run.stage)->cavern);
    CHECK_EQUAL(stroll_event(run.stage, EVENT_GATE_ENTER), 0);
    while (!run.stage->inner) fly_on(&run);
    CHECK(run.stage->inner->rules == &CAVERN_RULES);
    while (run.stage->inner) fly_on(&run);
    CHECK_EQUAL(map_kind(run.stage->space.map, gate), TILE_GATE_CLEARED);
    pilot_run_free(&run);
    progress_free(&progress);
    templates_destroy(templates);
}

static bool fits_nowhere(void *context, Mouth mouth) {
    (void)context;
    (void)mouth;
    return false;
}

static void with_no_wall_for_a_way_out_the_first_mouth_serves(void) {
    new_progress(5);
    PilotRun run;
    Tile gate = start_run(&run, templates_built_in(), 1);
    Underground *underground = underground_of(run.stage);
    RoomAt room = room_of(gate);
    stroll_to(run.stage, maze_room(underground->maze, (RoomAt){room.x + 3, room.y})->safe);
    underground->cavern->def.fits = fits_nowhere;
    Mouth mouth = underground->cavern->def.entrance;
    stroll_to(run.stage, mouth_front(&mouth, 1));
    CHECK(tile_equal(underground->cavern->graph.mouths[MOUTH_OUT].tile, mouth.tile));
    while (progress.gates_cleared == 0) fly_on(&run);
    CHECK(vec2_length(place_between(run.stage->ball.mover.place, place_centre(mouth.tile))) < 3);
    pilot_run_free(&run);
    progress_free(&progress);
}

static void a_cavern_cleared_beyond_a_full_store_stays_shut(void) {
    new_progress(1);
    Stage *stage = stroll_open(&progress);
    stroll_fill_store(&progress);
    Underground *underground = underground_of(stage);
    Tile gate = maze_room(underground->maze, cavern_room(3))->safe;
    approach(stage, gate);
    Mouth mouth = underground->cavern->def.entrance;
    stroll_to(stage, mouth_front(&mouth, 1));
    roll_across(stage, side_opposite(mouth.out));
    stage->inner->tally.done = 1;
    tray_hold(stage, input_from_tilt(side_vector(mouth.out), false), 30, EVENT_GATE_CLEAR);
    CHECK_EQUAL(map_kind(stage->space.map, gate), TILE_GATE_CLEARED);
    CHECK(!room_equal(room_of(((Roaming *)stage->state)->aim.goal), room_of(gate)));
    close_all(stage);
}

static void the_pilot_rolls_in_by_one_mouth_and_out_by_the_other(void) {
    int cases = check_cases(3, 600);
    int one_mouth = 0;
    int by_second = 0;
    for (int seed = 0; seed < cases; seed++) {
        new_progress(seed);
        PilotRun run;
        Tile gate = start_run(&run, templates_built_in(), 1 + seed % 4);
        Stage *stage = run.stage;
        Underground *underground = underground_of(stage);
        progress.lantern = room_of(gate);
        for (int ring = 1; ring < chunk_ring(chunk_of(room_of(gate))); ring++)
            progress.sealed |= ring_bit(ring);
        approach(stage, gate);
        CHECK_THAT(underground->cavern, "seed %d has no mouth", seed);
        Mouth out = {0};
        while (progress.gates_cleared == 0) {
            fly_on(&run);
            if (underground->stage) out = underground->cavern->graph.mouths[MOUTH_OUT];
        }
        CHECK_EQUAL(map_kind(stage->space.map, gate), TILE_GATE_CLEARED);
        CHECK(progress.banked > 0 && !(underground->cavern && tile_equal(underground->gate, gate)));
        one_mouth += out.tile.node == NODE_PORCH;
        CHECK(stroll_event(stage, EVENT_GATE_CLEAR) > 0);
        CHECK_EQUAL(stroll_event(stage, EVENT_ARRIVE), -1);
        // Now and then the first mouth is the shorter way.
        by_second +=
            vec2_length(place_between(stage->ball.mover.place, place_centre(out.tile))) < 3;
        Tile front = mouth_front(&out, 1);
        CHECK_EQUAL(map_step(stage->space.map, front, side_opposite(out.out)).node, 0);
        pilot_run_free(&run);
        progress_free(&progress);
    }
    printf("%d caverns under the Labyrinth: %d with only one mouth, %d left by the second\n", cases,
           one_mouth, by_second);
    CHECK(one_mouth <= cases / 50 && by_second >= cases * 9 / 10);
}

int main(void) {
    backing_out_keeps_the_cavern_and_costs_nothing();
    retry_begins_afresh_and_leave_returns_to_the_mouth();
    closing_the_tab_inside_resumes_at_an_open_mouth();
    an_upgrade_taken_at_the_mouth_counts_inside();
    an_upgrade_taken_after_backing_out_counts_inside();
    it_is_built_in_slices_before_the_ball_can_get_there();
    the_picture_does_not_jump_at_the_mouth();
    a_row_of_cells_is_those_cells_one_by_one();
    a_death_in_the_mouth_drops_the_gold_before_it();
    travel_may_interrupt_the_digging();
    with_no_wall_for_a_mouth_the_gate_is_entered_like_any_other();
    with_no_wall_for_a_way_out_the_first_mouth_serves();
    a_cavern_cleared_beyond_a_full_store_stays_shut();
    the_pilot_rolls_in_by_one_mouth_and_out_by_the_other();
}
