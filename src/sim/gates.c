#include "sim/gates.h"

#include "base/hash.h"
#include "sim/lanterns.h"
#include "sim/vault.h"
#include "sim/well.h"

enum {
    ENTERING_TICKS = 36,
    CHEERING_TICKS = 70, // From the win to the return.
    PRIZE_GOLD_PER_RING = 60,
    DIGGING_ROOMS = 4, // A cavern is begun this near, which is before its mouth can be in view.
    AIM_AT_TILE_WITHIN_ROOMS = 2, // Farther off, the middle of the gate's room will do.
};

#define DRAWN_IN_PER_TICK 0.2F // Of the way that is left.
#define REARMING_DISTANCE 1.8F // Tiles.

static const Rules *const RULES_BEHIND[TILE_KIND_COUNT] = {
    [TILE_GATE_WELL] = &WELL_RULES,
    [TILE_GATE_VAULT] = &VAULT_RULES,
    [TILE_GATE_CAVERN] = &CAVERN_RULES,
};

static int rooms_apart_squared(RoomAt a, RoomAt b) {
    return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

static bool is_cleared(Labyrinth *labyrinth, ChunkAt at) {
    const Chunk *chunk = maze_find_chunk(&labyrinth->maze, at);
    return chunk && chunk->gate_cleared;
}

Gate gates_nearest(Labyrinth *labyrinth) {
    ChunkAt home = chunk_of(labyrinth->room);
    Gate nearest = {0};
    int least = INT32_MAX;
    // Square by square outward, until no farther square could hold a nearer gate.
    for (int reach = 0, gap = 0; gap * gap < least; gap = reach++ * CHUNK_ROOMS) {
        for (int dy = -reach; dy <= reach; dy++) {
            for (int dx = -reach; dx <= reach; dx += int_abs(dy) == reach ? 1 : 2 * reach) {
                ChunkAt at = {home.x + dx, home.y + dy};
                if (is_cleared(labyrinth, at)) continue;
                Gate gate = chunk_gate(labyrinth->progress->seed, at);
                int apart = rooms_apart_squared(gate.room, labyrinth->room);
                if (apart >= least) continue;
                least = apart;
                nearest = gate;
            }
        }
    }
    return nearest;
}

static Setup setup_behind(Stage *stage, const Rules *rules, Tile gate) {
    Labyrinth *labyrinth = stage->state;
    ChunkAt chunk = chunk_of(room_of(gate));
    uint64_t seed = hash_point(hash_text(labyrinth->progress->seed, "gate"), chunk.x, chunk.y);
    Setup setup = setup_usual(rules, seed);
    setup.difficulty = maze_room(&labyrinth->maze, room_of(gate))->difficulty;
    setup.perks = stage->setup.perks;
    return setup;
}

// Begins the nearest cavern, if one is near. The last one is kept until then.
static void dig_cavern(Stage *stage) {
    Labyrinth *labyrinth = stage->state;
    Underground *underground = &labyrinth->underground;
    RoomAt here = labyrinth->room;
    RoomAt nearest = {0};
    int least = INT32_MAX;
    for (int corner = 0; corner < 4; corner++) {
        ChunkAt at = chunk_of((RoomAt){here.x + (corner & 1 ? DIGGING_ROOMS : -DIGGING_ROOMS),
                                       here.y + (corner & 2 ? DIGGING_ROOMS : -DIGGING_ROOMS)});
        Gate gate = chunk_gate(labyrinth->progress->seed, at);
        int apart = rooms_apart_squared(gate.room, here);
        if (gate.kind != TILE_GATE_CAVERN || apart >= least || is_cleared(labyrinth, at)) continue;
        least = apart;
        nearest = gate.room;
    }
    if (least > DIGGING_ROOMS * DIGGING_ROOMS) return;
    Tile gate = maze_room(&labyrinth->maze, nearest)->safe;
    if (underground->cavern && tile_equal(underground->gate, gate)) return;
    Setup setup = setup_behind(stage, &CAVERN_RULES, gate);
    underground_begin(underground, stage, gate, &setup);
}

void gates_aim(Stage *stage) {
    Labyrinth *labyrinth = stage->state;
    const Underground *underground = &labyrinth->underground;
    dig_cavern(stage);
    RoomAt room = gates_nearest(labyrinth).room;
    Tile aim = room_tile(room, room_cell(ROOM_TILES / 2, ROOM_TILES / 2));
    if (underground->cavern && room_equal(room, room_of(underground->gate)))
        aim = underground->cavern->def.entrance.tile;
    else if (rooms_apart_squared(room, labyrinth->room) <=
             AIM_AT_TILE_WITHIN_ROOMS * AIM_AT_TILE_WITHIN_ROOMS)
        aim = maze_room(&labyrinth->maze, room)->safe;
    stage->has_aim = true;
    stage->aim = place_centre(aim);
}

// A game that was closed behind a gate resumes on top of it.
void gates_start(Stage *stage) {
    Labyrinth *labyrinth = stage->state;
    labyrinth->passage =
        (Passage){PASSAGE_RETURNED, maze_room(&labyrinth->maze, labyrinth->room)->safe};
}

void gates_reach(Stage *stage, Tile tile, TileKind kind) {
    Passage *passage = &((Labyrinth *)stage->state)->passage;
    if (!RULES_BEHIND[kind] || passage->step != PASSAGE_NONE) return;
    *passage = (Passage){PASSAGE_ENTERING, tile};
    stage->ball.held_ticks = ENTERING_TICKS;
    events_add(&stage->events, (Event){EVENT_GATE_ENTER, place_centre(tile)});
}

static ChunkAt chunk_of_passage(const Labyrinth *labyrinth) {
    return chunk_of(room_of(labyrinth->passage.gate));
}

static void open_world(Stage *stage) {
    Labyrinth *labyrinth = stage->state;
    Gate gate = chunk_gate(labyrinth->progress->seed, chunk_of_passage(labyrinth));
    const Rules *rules = RULES_BEHIND[gate.kind];
    Setup setup = setup_behind(stage, rules, labyrinth->passage.gate);
    stage_open_inner(stage, rules, &setup);
    labyrinth->passage.step = PASSAGE_INSIDE;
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
    stage_announce(stage, EVENT_GATE_CLEAR, (float)labyrinth->passage.prize);
    lanterns_heal(stage);
    gates_aim(stage);
    int ring = chunk_ring(chunk_of_passage(labyrinth));
    if (ring > SEAL_COUNT || progress->ring_gates[ring - 1] != GATES_PER_SEAL) return;
    stage_announce(stage, EVENT_SEAL, (float)ring);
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

void gates_settle(Stage *stage, CommandKind command) {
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
