#include "worlds/labyrinth/passage.h"

#include "worlds/labyrinth/gates.h"
#include "worlds/labyrinth/gold.h"
#include "worlds/labyrinth/lanterns.h"
#include "worlds/vault/vault.h"
#include "worlds/well/well.h"

enum {
    ENTERING_TICKS = 36,
    CHEERING_TICKS = 70, // From the win to the return.
    PRIZE_GOLD_PER_RING = 60,
};

#define DRAWN_IN_PER_TICK 0.2F // Of the way that is left.
#define REARMING_DISTANCE 1.8F // Tiles.

static const Rules *const RULES_BEHIND[TILE_KIND_COUNT] = {
    [TILE_GATE_WELL] = &WELL_RULES,
    [TILE_GATE_VAULT] = &VAULT_RULES,
    [TILE_GATE_CAVERN] = &CAVERN_RULES,
};

void passage_init(Passage *passage, Maze *maze, Progress *progress) {
    *passage = (Passage){maze, progress};
    underground_init(&passage->underground, maze);
}

// A game that was closed behind a gate resumes on top of it.
void passage_start(Passage *passage, RoomAt room) {
    passage->step = PASSAGE_RETURNED;
    passage->gate = maze_room(passage->maze, room)->safe;
}

Tile passage_way_in(Passage *passage, RoomAt room) {
    const Mouth *mouth = underground_mouth(&passage->underground, room);
    return mouth ? mouth->tile : maze_room(passage->maze, room)->safe;
}

void passage_enter(Passage *passage, Stage *stage, Tile gate) {
    if (passage->step != PASSAGE_NONE) return;
    passage->step = PASSAGE_ENTERING;
    passage->gate = gate;
    stage->ball.held_ticks = ENTERING_TICKS;
    stage_announce_at(stage, EVENT_GATE_ENTER, gate, 0);
}

static ChunkAt chunk_of_passage(const Passage *passage) {
    return chunk_of(room_of(passage->gate));
}

static void open_world(Passage *passage, Stage *stage) {
    Gate gate = chunk_gate(passage->progress->seed, chunk_of_passage(passage));
    const Rules *rules = RULES_BEHIND[gate.kind];
    Setup setup = gates_setup(stage, passage->maze, rules, passage->gate);
    stage_open_inner(stage, rules, &setup);
    passage->step = PASSAGE_INSIDE;
}

bool passage_reenter(Passage *passage, Stage *stage, bool under) {
    Underground *underground = &passage->underground;
    if (under ? !underground->cavern : !tile_is_gate(map_kind(stage->space.map, passage->gate)))
        return false;
    Arena *outer = arena_enter(stage->arena);
    if (under) {
        underground_retry(underground, stage);
        passage->step = PASSAGE_UNDER;
        passage->gate = underground->gate;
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
static void pay(Passage *passage, const Stage *won) {
    Progress *progress = passage->progress;
    ChunkAt chunk = chunk_of_passage(passage);
    int ring = chunk_ring(chunk);
    maze_clear_gate(passage->maze, chunk);
    progress->gates_cleared++;
    progress->offers++;
    if (ring <= SEAL_COUNT) progress->ring_gates[ring - 1]++;
    gold_carry(progress, int_min(ring, SEAL_COUNT) * PRIZE_GOLD_PER_RING + won->tally.gold);
    passage->prize = gold_bank(progress);
    passage->step = PASSAGE_CLEARED;
    passage->ticks = CHEERING_TICKS;
}

static void announce_clearing(Passage *passage, Stage *stage) {
    const Progress *progress = passage->progress;
    stage_announce(stage, EVENT_GATE_CLEAR, passage->prize);
    lanterns_heal(stage);
    int ring = chunk_ring(chunk_of_passage(passage));
    if (ring > SEAL_COUNT || progress->ring_gates[ring - 1] != GATES_PER_SEAL) return;
    stage_announce(stage, EVENT_SEAL, ring);
    if (progress_seals(progress) == SEAL_COUNT) stage_announce(stage, EVENT_ENDING, 0);
}

static void come_back(Passage *passage, Stage *stage) {
    stage_close_inner(stage);
    stage_put_ball(stage, place_centre(passage->gate));
    stage->ball.safe_ticks = BALL_SAFE_TICKS;
    if (passage->step == PASSAGE_CLEARED) announce_clearing(passage, stage);
    passage->step = PASSAGE_RETURNED;
}

// Coming out by either mouth with the key clears the gate.
static void follow_under(Passage *passage, Stage *stage, CommandKind command) {
    Underground *underground = &passage->underground;
    if (command == COMMAND_RETRY || command == COMMAND_LEAVE) underground_retry(underground, stage);
    if (command == COMMAND_LEAVE) {
        stage->inner = NULL;
        stage_put_ball(stage, stage->ball.mover.place);
    } else if (!underground_yield_ball(underground, stage)) {
        return;
    }
    if (underground->stage->tally.done) {
        pay(passage, underground->stage);
        underground_collapse(underground, stage);
        announce_clearing(passage, stage);
    }
    stage->ball.safe_ticks = BALL_SAFE_TICKS;
    passage->step = PASSAGE_NONE;
}

void passage_tick(Passage *passage, Stage *stage, CommandKind command) {
    if (!stage->inner && underground_take_ball(&passage->underground, stage)) {
        passage->step = PASSAGE_UNDER;
        passage->gate = passage->underground.gate;
    }
    switch (passage->step) {
    case PASSAGE_NONE:
        break;
    case PASSAGE_ENTERING:
        draw_in(passage, stage);
        break;
    case PASSAGE_INSIDE:
        if (stage->inner->outcome == OUTCOME_WON)
            pay(passage, stage->inner);
        else if (command == COMMAND_RETRY)
            open_world(passage, stage);
        else if (command == COMMAND_LEAVE)
            come_back(passage, stage);
        break;
    case PASSAGE_UNDER:
        follow_under(passage, stage, command);
        break;
    case PASSAGE_CLEARED:
        if (--passage->ticks == 0) come_back(passage, stage);
        break;
    case PASSAGE_RETURNED:
        if (vec2_length(place_between(stage->ball.mover.place, place_centre(passage->gate))) >
            REARMING_DISTANCE)
            passage->step = PASSAGE_NONE;
        break;
    }
}
