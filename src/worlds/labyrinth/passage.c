#include "worlds/labyrinth/passage.h"

#include "worlds/labyrinth/feats.h"
#include "worlds/labyrinth/gates.h"

enum {
    ENTERING_TICKS = 36,
    CHEERING_TICKS = 70, // From the win to the return.
};

#define DRAWN_IN_PER_TICK 0.2F // Of the way that is left.
#define REARMING_DISTANCE 1.8F // Tiles.

void passage_init(Passage *passage, Maze *maze, Progress *progress) {
    *passage = (Passage){maze, progress};
    underground_init(&passage->underground, maze);
}

// A game that was closed behind a gate resumes on top of it.
void passage_start(Passage *passage, const Stage *stage) {
    Maze *maze = passage->maze;
    Tile ball = stage->ball.mover.place.tile;
    bool at_hatch = maze->hatch.kind && room_equal(room_of(ball), room_of(maze->hatch.tile));
    passage->step = PASSAGE_RETURNED;
    passage->gate = at_hatch ? maze->hatch.tile : maze_room(maze, room_of(ball))->safe;
    passage->kind = map_kind(stage->space.map, passage->gate);
}

Tile passage_way_in(Passage *passage, RoomAt room) {
    const Mouth *mouth = underground_mouth(&passage->underground, room);
    return mouth ? mouth->tile : maze_room(passage->maze, room)->safe;
}

void passage_enter(Passage *passage, Stage *stage, Tile gate) {
    TileKind kind = map_kind(stage->space.map, gate);
    if (passage->step != PASSAGE_NONE ||
        !gates_behind(stage, passage->maze, gate, kind, &(Setup){0}))
        return;
    passage->kind = kind;
    passage->step = PASSAGE_ENTERING;
    passage->gate = gate;
    stage->ball.held_ticks = ENTERING_TICKS;
    stage_announce_at(stage, EVENT_GATE_ENTER, gate, 0);
}

static void open_world(Passage *passage, Stage *stage) {
    Setup setup;
    const Rules *rules = gates_behind(stage, passage->maze, passage->gate, passage->kind, &setup);
    stage_open_inner(stage, rules, &setup);
    passage->step = PASSAGE_INSIDE;
}

static void go_under(Passage *passage) {
    passage->step = PASSAGE_UNDER;
    passage->gate = passage->underground.gate;
    passage->kind = TILE_GATE_CAVERN;
}

bool passage_reenter(Passage *passage, Stage *stage, bool under) {
    Underground *underground = &passage->underground;
    if (under ? !underground->cavern
              : !tile_is_gate(passage->kind) ||
                    !gates_behind(stage, passage->maze, passage->gate, passage->kind, &(Setup){0}))
        return false;
    Arena *outer = arena_enter(stage->arena);
    if (under) {
        underground_retry(underground, stage);
        go_under(passage);
    } else {
        open_world(passage, stage);
    }
    arena_enter(outer);
    return true;
}

static void draw_in(Passage *passage, Stage *stage) {
    Mover *mover = &stage->ball.mover;
    Place gate = place_centre(passage->gate);
    Vec2 pull = vec2_scale(place_between(mover->place, gate), DRAWN_IN_PER_TICK);
    mover_put(mover, &stage->space, place_move(stage->space.map, mover->place, pull));
    mover->moved = pull;
    if (stage->ball.held_ticks == 0) open_world(passage, stage);
}

// Pays at the moment of the win, so that closing the tab during the cheering loses nothing.
static void pay(Passage *passage, Stage *stage, const Stage *won) {
    passage->winnings =
        campaign_pay(passage->maze, passage->progress, passage->gate, passage->kind, &won->tally);
    feats_win(stage, passage->progress, passage->kind, &won->tally);
    passage->step = PASSAGE_CLEARED;
    passage->ticks = CHEERING_TICKS;
}

static void come_back(Passage *passage, Stage *stage) {
    stage_close_inner(stage);
    stage_put_ball(stage, place_centre(passage->gate));
    stage->ball.safe_ticks = BALL_SAFE_TICKS;
    passage->step = PASSAGE_RETURNED;
}

// Coming out by either mouth with the key clears the gate.
static bool follow_under(Passage *passage, Stage *stage, CommandKind command) {
    Underground *underground = &passage->underground;
    if (command == COMMAND_RETRY || command == COMMAND_LEAVE) underground_retry(underground, stage);
    if (command == COMMAND_LEAVE) {
        stage->inner = NULL;
        stage_put_ball(stage, stage->ball.mover.place);
    } else if (!underground_yield_ball(underground, stage)) {
        return false;
    }
    bool cleared = underground->stage->tally.done;
    if (cleared) {
        pay(passage, stage, underground->stage);
        underground_collapse(underground, stage);
    }
    stage->ball.safe_ticks = BALL_SAFE_TICKS;
    passage->step = PASSAGE_NONE;
    return cleared;
}

bool passage_tick(Passage *passage, Stage *stage, CommandKind command) {
    if (!stage->inner && underground_take_ball(&passage->underground, stage)) go_under(passage);
    switch (passage->step) {
    case PASSAGE_NONE:
        break;
    case PASSAGE_ENTERING:
        draw_in(passage, stage);
        break;
    case PASSAGE_INSIDE:
        if (stage->inner->outcome == OUTCOME_WON)
            pay(passage, stage, stage->inner);
        else if (command == COMMAND_RETRY)
            open_world(passage, stage);
        else if (command == COMMAND_LEAVE)
            come_back(passage, stage);
        break;
    case PASSAGE_UNDER:
        return follow_under(passage, stage, command);
    case PASSAGE_CLEARED:
        if (--passage->ticks > 0) break;
        come_back(passage, stage);
        return true;
    case PASSAGE_RETURNED:
        if (vec2_length(place_between(stage->ball.mover.place, place_centre(passage->gate))) >
            REARMING_DISTANCE)
            passage->step = PASSAGE_NONE;
        break;
    }
    return false;
}
