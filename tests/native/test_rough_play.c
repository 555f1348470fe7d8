// A player who does anything at any moment, at gates, mouths and lanterns, and keeps closing the
// tab. Nothing that was banked, cleared or bought may be lost, and the ball stays on the floor.
#include "check.h"
#include "stroll.h"
#include "worlds/labyrinth/gen/landmarks.h"
#include "worlds/labyrinth/offers.h"

enum { MOVES = 1500, LONGEST_MOVE_TICKS = 20, ROAMED_RINGS = 2 };

static Progress progress;
static Stage *stage;
static Random whim;

static void check_nothing_is_lost(const Progress *before) {
    int bought = offers_taken(&progress) - offers_taken(before);
    int spent = bought ? offers_next(before).price : 0;
    CHECK(bought >= 0 && progress.gates_cleared >= before->gates_cleared);
    CHECK_EQUAL(progress.offers + offers_taken(&progress), progress.gates_cleared);
    CHECK_EQUAL(progress.banked - before->banked + spent,
                progress.lifetime_banked - before->lifetime_banked);
    CHECK(progress.hearts > 0 && progress.ball.tile.node == 0);
    CHECK(!tile_is_solid(
        map_kind(&((Labyrinth *)stage->state)->roaming.maze.map, progress.ball.tile)));
    const Stage *active = stage_active(stage);
    CHECK(!tile_is_solid(map_kind(active->space.map, active->ball.mover.place.tile)));
}

static void tick(Input input) {
    Progress before = progress;
    stage_tick(stage, input);
    check_nothing_is_lost(&before);
}

static ChunkAt any_chunk(void) {
    int x = random_between(&whim, -ROAMED_RINGS, ROAMED_RINGS - 1);
    return (ChunkAt){x, random_between(&whim, -ROAMED_RINGS, ROAMED_RINGS - 1)};
}

static RoomAt any_lantern(void) {
    ChunkAt chunk = any_chunk();
    return chunk_room(chunk, __builtin_ctzll(chunk_lanterns(progress.seed, chunk)));
}

// The ball comes by the next room, as it must.
static void visit(RoomAt room) {
    Labyrinth *labyrinth = stage->state;
    if (stage->inner || stage->ball.held_ticks > 0) return;
    stroll_to(stage, maze_room(&labyrinth->roaming.maze, room_beside(room, SIDE_EAST))->safe);
    if (stage->ball.held_ticks > 0) return;
    const Mouth *mouth = underground_mouth(&labyrinth->passage.underground, room);
    if (mouth) {
        stroll_to(stage, mouth_front(mouth, 1));
        mover_throw(&stage->ball.mover, side_vector(side_opposite(mouth->out)),
                    MOVER_TOP_SPEED / 2);
    } else {
        stroll_to(stage, maze_room(&labyrinth->roaming.maze, room)->safe);
    }
}

static void succeed(void) {
    if (((Labyrinth *)stage->state)->passage.step == PASSAGE_UNDER)
        stage->inner->tally.done = 1;
    else if (stage->inner)
        stage_win(stage->inner);
}

static void make_a_move(void) {
    enum { GATE, LANTERN, SUCCEED, WOUND, REOPEN, LOTS = 12 };
    Input input = {0};
    switch (random_below(&whim, LOTS)) {
    case GATE:
        visit(chunk_gate(progress.seed, any_chunk()).room);
        break;
    case LANTERN:
        visit(any_lantern());
        break;
    case SUCCEED:
        succeed();
        break;
    case WOUND:
        if (stage_active(stage)->ball.held_ticks > 0) break;
        stage_active(stage)->ball.safe_ticks = 0;
        stroll_wound(stage_active(stage));
        break;
    case REOPEN:
        stage_destroy(stage);
        stage = stroll_open(&progress);
        break;
    default: {
        RoomAt lantern = any_lantern();
        input.command = (Command){(CommandKind)random_below(&whim, COMMAND_COUNT)};
        input.command.x = input.command.kind == COMMAND_TRAVEL ? lantern.x : 0;
        input.command.y = lantern.y;
    }
    }
    input.x = (int8_t)random_between(&whim, -INPUT_FULL, INPUT_FULL);
    input.y = (int8_t)random_between(&whim, -INPUT_FULL, INPUT_FULL);
    input.button = random_percent(&whim, 20);
    for (int ticks = random_between(&whim, 1, LONGEST_MOVE_TICKS); ticks > 0; ticks--) {
        tick(input);
        input.command = (Command){COMMAND_NONE};
    }
}

int main(void) {
    int steps_met = 0;
    int cleared = 0;
    for (int seed = 0; seed < check_cases(1, 200); seed++) {
        progress = (Progress){.seed = (uint64_t)seed, .layouts = layouts_create()};
        stage = stroll_open(&progress);
        whim = random_stream(progress.seed, 0, 0, "whim");
        for (int move = 0; move < MOVES; move++) {
            make_a_move();
            steps_met |= 1 << ((Labyrinth *)stage->state)->passage.step;
        }
        cleared += progress.gates_cleared;
        stage_destroy(stage);
        progress_free(&progress);
    }
    CHECK_EQUAL(steps_met, (2 << PASSAGE_RETURNED) - 1);
    CHECK(cleared > 0);
}
