#include "cli/crossing.h"

#include <stdio.h>
#include <string.h>

#include "worlds/labyrinth/gen/landmarks.h"
#include "worlds/labyrinth/gen/orientation.h"
#include "worlds/labyrinth/gen/survey.h"
#include "worlds/labyrinth/labyrinth.h"
#include "worlds/labyrinth/tactics/tour.h"

enum { FIRST_CHUNK = 8, LONGEST_WAIT_TICKS = 240 };

static Tile goal; // Tactics have no argument of their own.

static void plan(PilotContext *context) {
    tour_steer(context->memory, context, goal);
}

static void stop(void *tour) {
    tour_free(tour);
}

static const Tactics *lookup(const Stage *stage) {
    static const Tactics TACTICS = {sizeof(Tour), plan, stop};
    (void)stage;
    return &TACTICS;
}

// Far from any lantern or gate, which would thin its dangers.
static RoomAt choose_room(uint64_t seed) {
    for (ChunkAt chunk = {FIRST_CHUNK, FIRST_CHUNK};; chunk.x++) {
        RoomAt at = chunk_room(chunk, 2 * CHUNK_ROOMS + 6);
        Gate gate = chunk_gate(seed, chunk);
        if (gate.kind != TILE_GATE_CAVERN && rooms_apart(gate.room, at) > 1) return at;
    }
}

// Each of its doors leads to a bare dead end.
static void lay_out(const Crossing *crossing, LayoutStore *layouts, RoomAt at) {
    Chunk *chunk = layouts_add(layouts, chunk_of(at));
    uint16_t nameless = (uint16_t)layouts_intern(layouts, "");
    for (int i = 0; i < CHUNK_AREA; i++)
        chunk->rooms[i] = (RoomLayout){ALL_SIDES, .name = nameless};
    for (Side side = 0; side < SIDE_COUNT; side++)
        chunk->rooms[room_index(room_beside(at, side))].doors = side_bit(side_opposite(side));
    chunk->rooms[room_index(at)] =
        (RoomLayout){orient_doors(crossing->template->doors, crossing->orientation),
                     crossing->orientation, layouts_intern(layouts, crossing->template->name)};
    if (crossing->solved) chunk->solved = room_bit(at);
}

static Place outside_door(const Crossing *crossing, RoomAt at, Side door) {
    Side side = orient_side(door, crossing->orientation);
    return doorway(room_beside(at, side), side_opposite(side));
}

static RoomCell as_written(Tile tile, int orientation) {
    bool undoes_itself = orientation & ORIENTATION_MIRRORED;
    return orient_cell(room_cell_of(tile), undoes_itself ? orientation : -orientation & 3);
}

static CrossingResult roll(const Crossing *crossing, Stage *stage, Pilot *pilot, RoomAt at) {
    const Template *template = crossing->template;
    Maze *maze = &((Roaming *)stage->state)->maze;
    Tile way_out = outside_door(crossing, at, crossing->to).tile;
    Tile heart = template->gold_count > 0 && template->ring
                     ? room_tile(at, orient_cell(template->gold[0], crossing->orientation))
                     : maze_room(maze, at)->safe;
    bool homeward = crossing->from != crossing->to;
    uint32_t start = stage->tick;
    CrossingResult result = {0};
    while (!result.passed && stage->tally.blows < CROSSING_MOST_TRIES &&
           result.seconds < CROSSING_LONGEST_SECONDS) {
        Tile ball = stage->ball.mover.place.tile;
        if (stage->tally.blows == 0) result.end = as_written(ball, crossing->orientation);
        homeward |= tiles_apart(ball, heart) <= 1 && map_kind(&maze->map, heart) != TILE_CHEST;
        goal = homeward ? way_out : heart;
        stage->tally.hearts = CROSSING_MOST_TRIES;
        stage_tick(stage, pilot_input(pilot, stage));
        result.seconds = (float)(stage->tick - start) * TICK_SECONDS;
        result.passed = homeward && room_equal(room_of(ball), room_of(way_out));
    }
    result.passed &= template->role != ROLE_PUZZLE || maze_room(maze, at)->solved;
    result.tries = 1 + stage->tally.blows;
    return result;
}

CrossingResult crossing_play(const Crossing *crossing) {
    TemplateSet *templates = templates_create(crossing->template, 1, NULL);
    for (Shape shape = 0; shape < SHAPE_COUNT; shape++) templates->stand_ins[shape].spot_count = 0;
    RoomAt at = choose_room(crossing->seed);
    Progress progress = {.seed = crossing->seed,
                         .layouts = layouts_create(),
                         .begun = true,
                         .ball = outside_door(crossing, at, crossing->from)};
    progress.loadout = crossing->loadout;
    memcpy(progress.owned.level, progress.loadout.level, CHARM_COUNT);
    progress.owned.more_slots = CHARM_COUNT;
    lay_out(crossing, progress.layouts, at);
    Setup setup = setup_usual(&LABYRINTH_RULES, crossing->seed);
    setup.difficulty = crossing->difficulty;
    setup.templates = templates;
    setup.progress = &progress;
    Stage *stage = stage_create(&LABYRINTH_RULES, &setup);
    Random random = random_stream(crossing->seed, 0, 0, "arrival");
    for (int wait = random_below(&random, LONGEST_WAIT_TICKS); wait > 0; wait--) {
        stage->ball.safe_ticks = BALL_SAFE_TICKS;
        stage_tick(stage, (Input){.button = true});
    }
    stage->ball.safe_ticks = 0;

    Pilot *pilot = pilot_create(lookup, GOAL_ROAM);
    pilot_use_hand(pilot, &HANDS[crossing->hand], crossing->seed);
    CrossingResult result = roll(crossing, stage, pilot, at);
    pilot_destroy(pilot);
    stage_destroy(stage);
    progress_free(&progress);
    templates_destroy(templates);
    return result;
}

bool crossing_choose_doors(Crossing *crossing, int number) {
    int doors = crossing->template->doors;
    for (int pair = 0; pair < SIDE_COUNT * SIDE_COUNT; pair++) {
        crossing->from = pair / SIDE_COUNT;
        crossing->to = pair % SIDE_COUNT;
        int used = side_bit(crossing->from) | side_bit(crossing->to);
        bool possible = crossing->from == crossing->to ? used == doors : !(used & ~doors);
        if (possible && number-- == 0) return true;
    }
    return false;
}

const char *crossing_describe(const Crossing *crossing, CrossingResult result) {
    static char line[256];
    const char *fate = result.tries > 1 ? "hurt" : result.passed ? "through" : "held up";
    snprintf(line, sizeof line,
             "%s, %s to %s%s, orientation %d, seed %d: the %s hand was %s at [%d, %d] (%.1f s)",
             crossing->template->name, side_name(crossing->from), side_name(crossing->to),
             crossing->solved ? " once solved" : "", crossing->orientation, (int)crossing->seed,
             HANDS[crossing->hand].name, fate, result.end.x, result.end.y, (double)result.seconds);
    return line;
}
