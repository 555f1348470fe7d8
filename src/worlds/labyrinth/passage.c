#include "worlds/labyrinth/passage.h"

#include "worlds/labyrinth/gates.h"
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

// A game that was closed behind a gate resumes on top of it.
void passage_start(Stage *stage) {
    Labyrinth *labyrinth = stage->state;
    labyrinth->passage =
        (Passage){PASSAGE_RETURNED, maze_room(&labyrinth->maze, labyrinth->room)->safe};
}

void passage_reach(Stage *stage, Tile tile, TileKind kind) {
    Passage *passage = &((Labyrinth *)stage->state)->passage;
    if (!tile_is_gate(kind) || passage->step != PASSAGE_NONE) return;
    *passage = (Passage){PASSAGE_ENTERING, tile};
    stage->ball.held_ticks = ENTERING_TICKS;
    stage_announce_at(stage, EVENT_GATE_ENTER, tile, 0);
}

static ChunkAt chunk_of_passage(const Labyrinth *labyrinth) {
    return chunk_of(room_of(labyrinth->passage.gate));
}

static void open_world(Stage *stage) {
    Labyrinth *labyrinth = stage->state;
    Gate gate = chunk_gate(labyrinth->progress->seed, chunk_of_passage(labyrinth));
    const Rules *rules = RULES_BEHIND[gate.kind];
    Setup setup = gates_setup(stage, rules, labyrinth->passage.gate);
    stage_open_inner(stage, rules, &setup);
    labyrinth->passage.step = PASSAGE_INSIDE;
}

bool passage_reenter(Stage *stage, bool under) {
    Labyrinth *labyrinth = stage->state;
    Underground *underground = &labyrinth->underground;
    if (under ? !underground->cavern
              : !tile_is_gate(map_kind(stage->space.map, labyrinth->passage.gate)))
        return false;
    Arena *outer = arena_enter(stage->arena);
    if (under) {
        underground_retry(underground, stage);
        labyrinth->passage = (Passage){PASSAGE_UNDER, underground->gate};
    } else {
        open_world(stage);
    }
    arena_enter(outer);
    return true;
}

static void draw_in(Stage *stage) {
    Mover *mover = &stage->ball.mover;
    Place gate = place_centre(((Labyrinth *)stage->state)->passage.gate);
    Vec2 pull = vec2_scale(place_between(mover->place, gate), DRAWN_IN_PER_TICK);
    mover_put(mover, &stage->space, place_move(stage->space.map, mover->place, pull));
    mover->moved = pull;
    if (stage->ball.held_ticks == 0) open_world(stage);
}

// Pays at the moment of the win, so that closing the tab during the cheering loses nothing.
static void pay(Stage *stage, const Stage *won) {
    Labyrinth *labyrinth = stage->state;
    Progress *progress = labyrinth->progress;
    ChunkAt chunk = chunk_of_passage(labyrinth);
    int ring = chunk_ring(chunk);
    maze_clear_gate(&labyrinth->maze, chunk);
    progress->gates_cleared++;
    progress->offers++;
    if (ring <= SEAL_COUNT) progress->ring_gates[ring - 1]++;
    gold_carry(progress, int_min(ring, SEAL_COUNT) * PRIZE_GOLD_PER_RING + won->tally.gold);
    labyrinth->passage.prize = gold_bank(progress);
    labyrinth->passage.step = PASSAGE_CLEARED;
    labyrinth->passage.ticks = CHEERING_TICKS;
}

static void announce_clearing(Stage *stage) {
    Labyrinth *labyrinth = stage->state;
    const Progress *progress = labyrinth->progress;
    stage_announce(stage, EVENT_GATE_CLEAR, labyrinth->passage.prize);
    lanterns_heal(stage);
    underground_dig_near(&labyrinth->underground, stage, labyrinth->room);
    gates_aim(stage);
    int ring = chunk_ring(chunk_of_passage(labyrinth));
    if (ring > SEAL_COUNT || progress->ring_gates[ring - 1] != GATES_PER_SEAL) return;
    stage_announce(stage, EVENT_SEAL, ring);
    if (progress_seals(progress) == SEAL_COUNT) stage_announce(stage, EVENT_ENDING, 0);
}

static void come_back(Stage *stage) {
    Passage *passage = &((Labyrinth *)stage->state)->passage;
    stage_close_inner(stage);
    stage_put_ball(stage, place_centre(passage->gate));
    stage->ball.safe_ticks = BALL_SAFE_TICKS;
    if (passage->step == PASSAGE_CLEARED) announce_clearing(stage);
    passage->step = PASSAGE_RETURNED;
}

// Coming out by either mouth with the key clears the gate.
static void follow_under(Stage *stage, CommandKind command) {
    Labyrinth *labyrinth = stage->state;
    Underground *underground = &labyrinth->underground;
    if (command == COMMAND_RETRY || command == COMMAND_LEAVE) underground_retry(underground, stage);
    if (command == COMMAND_LEAVE) {
        stage->inner = NULL;
        stage_put_ball(stage, stage->ball.mover.place);
    } else if (!underground_yield_ball(underground, stage)) {
        return;
    }
    if (underground->stage->tally.done) {
        pay(stage, underground->stage);
        underground_collapse(underground, stage);
        announce_clearing(stage);
    }
    stage->ball.safe_ticks = BALL_SAFE_TICKS;
    labyrinth->passage.step = PASSAGE_NONE;
}

void passage_settle(Stage *stage, CommandKind command) {
    Labyrinth *labyrinth = stage->state;
    Passage *passage = &labyrinth->passage;
    if (!stage->inner && underground_take_ball(&labyrinth->underground, stage))
        *passage = (Passage){PASSAGE_UNDER, labyrinth->underground.gate};
    switch (passage->step) {
    case PASSAGE_NONE:
        break;
    case PASSAGE_ENTERING:
        draw_in(stage);
        break;
    case PASSAGE_INSIDE:
        if (stage->inner->outcome == OUTCOME_WON)
            pay(stage, stage->inner);
        else if (command == COMMAND_RETRY)
            open_world(stage);
        else if (command == COMMAND_LEAVE)
            come_back(stage);
        break;
    case PASSAGE_UNDER:
        follow_under(stage, command);
        break;
    case PASSAGE_CLEARED:
        if (--passage->ticks == 0) come_back(stage);
        break;
    case PASSAGE_RETURNED:
        if (vec2_length(place_between(stage->ball.mover.place, place_centre(passage->gate))) >
            REARMING_DISTANCE)
            passage->step = PASSAGE_NONE;
        break;
    }
}
