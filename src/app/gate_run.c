#include "app/gate_run.h"

#include <string.h>

#include "base/memory.h"
#include "record/replay.h"
#include "sim/validate.h"
#include "worlds/labyrinth/labyrinth.h"

enum { MOUTH_TILES = 3 };      // A ball enters a cavern no farther than this from its mouth.
#define FASTEST_ARRIVAL 100.0F // Tiles a second: far more than any ball does.

// Which attempt it is, and how it stands.
typedef struct {
    uint64_t seed;
    uint32_t ticks_played;
    bool under; // In the cavern that lies under the maze.
    int32_t ticks;
    uint64_t hash;
} Head;

static Head pack_head(Pack *pack, Head head) {
    head.seed = pack_u64(pack, head.seed);
    head.ticks_played = pack_bits(pack, head.ticks_played, 32);
    head.under = pack_flag(pack, head.under);
    head.ticks = pack_int(pack, head.ticks, 0, REPLAY_MAX_TICKS);
    head.hash = pack_u64(pack, head.hash);
    return head;
}

static float pack_float(Pack *pack, float value, float low, float high) {
    uint32_t bits;
    memcpy(&bits, &value, sizeof bits);
    bits = pack_bits(pack, bits, 32);
    memcpy(&value, &bits, sizeof value);
    pack_require(pack, value >= low && value <= high);
    return value;
}

static Vec2 pack_vec2(Pack *pack, Vec2 value, float low, float high) {
    value.x = pack_float(pack, value.x, low, high);
    value.y = pack_float(pack, value.y, low, high);
    return value;
}

static void pack_loadout(Pack *pack, Loadout *worn) {
    for (Charm charm = 0; charm < CHARM_COUNT; charm++)
        worn->level[charm] =
            (uint8_t)pack_int(pack, worn->level[charm], 0, charm_highest_level(charm));
    worn->ball = (uint8_t)pack_int(pack, worn->ball, 0, BALL_KIND_COUNT - 1);
    worn->polish = (uint8_t)pack_int(pack, worn->polish, 0, POLISH_COUNT - 1);
    worn->trail = (uint8_t)pack_int(pack, worn->trail, 0, TRAIL_COUNT - 1);
    worn->handicaps = (uint8_t)pack_bits(pack, worn->handicaps, HANDICAP_COUNT);
}

// A ball rolls into a cavern with no cut, so how it arrives is an input too. Returns its velocity.
static Vec2 pack_arrival(Pack *pack, Ball *ball, const Stage *stage) {
    Tile mouth = ((const Labyrinth *)stage->state)->passage.underground.cavern->def.entrance.tile;
    Place *place = &ball->mover.place;
    place->tile.x = mouth.x + pack_int(pack, place->tile.x - mouth.x, -MOUTH_TILES, MOUTH_TILES);
    place->tile.y = mouth.y + pack_int(pack, place->tile.y - mouth.y, -MOUTH_TILES, MOUTH_TILES);
    place->tile.node = NODE_PORCH;
    place->offset = pack_vec2(pack, place->offset, 0, 1);
    ball->brake_charge = pack_float(pack, ball->brake_charge, 0, 1);
    ball->braking = pack_flag(pack, ball->braking);
    ball->anchored = pack_flag(pack, ball->anchored);
    ball->brake_spent = pack_flag(pack, ball->brake_spent);
    ball->brake_ticks = pack_int(pack, ball->brake_ticks, 0, REPLAY_MAX_TICKS);
    ball->safe_ticks = pack_int(pack, ball->safe_ticks, 0, REPLAY_MAX_TICKS);
    ball->braked_from = pack_vec2(pack, ball->braked_from, -FASTEST_ARRIVAL, FASTEST_ARRIVAL);
    ball->tether_spent = pack_flag(pack, ball->tether_spent);
    ball->ember_spent = pack_flag(pack, ball->ember_spent);
    return pack_vec2(pack, ball_velocity(ball), -FASTEST_ARRIVAL, FASTEST_ARRIVAL);
}

static PassageStep passage_step(const Stage *stage) {
    return ((const Labyrinth *)stage->state)->passage.step;
}

static void begin(GateRun *run) {
    uint8_t *bytes = run->steps.output ? run->steps.output : memory_take(GATE_RUN_MAX_SIZE, 1);
    *run = (GateRun){.steps = pack_writer(bytes, GATE_RUN_MAX_SIZE)};
}

// A step is a flag, and then an arrival if it is set or a tick's frame if it is not.
void gate_run_record(GateRun *run, const Stage *stage, Input input) {
    const Stage *inner = stage->inner;
    bool was_inside = run->inside;
    if (inner && inner->tick == 0) begin(run);
    run->inside = inner != NULL;

    // The tick that takes the ball out of a cavern is the cavern's too, as the ball may return.
    const Stage *played =
        inner ? inner : ((const Labyrinth *)stage->state)->passage.underground.stage;
    if (was_inside && played && played->tick == (uint32_t)run->frame.tick + 1) {
        pack_flag(&run->steps, false);
        replay_frame_write(&run->steps, &run->frame, played, input);
    } else if (!was_inside && inner && passage_step(stage) == PASSAGE_UNDER) {
        Ball ball = inner->ball;
        Loadout worn = inner->setup.loadout;
        pack_flag(&run->steps, true);
        pack_loadout(&run->steps, &worn);
        pack_arrival(&run->steps, &ball, stage);
    }
}

void gate_run_write(const GateRun *run, const Stage *stage, Pack *pack) {
    PassageStep step = passage_step(stage);
    if ((step != PASSAGE_INSIDE && step != PASSAGE_UNDER) || run->steps.failed) return;
    const Progress *progress = stage->setup.progress;
    pack_head(pack, (Head){progress->seed, progress->ticks_played, step == PASSAGE_UNDER,
                           run->frame.tick, stage_hash(stage->inner)});
    pack_bits(pack, (uint32_t)run->steps.bit, 32);
    pack_block(pack, run->steps.bytes, pack_used(&run->steps));
}

// The Labyrinth's own ball, which waits at rest outside, lends its body to the one that arrives.
static void arrive(Pack *steps, Stage *stage) {
    pack_require(steps, passage_step(stage) == PASSAGE_UNDER);
    if (steps->failed) return;
    Ball arriving = stage->ball;
    Loadout worn = {0};
    pack_loadout(steps, &worn);
    Vec2 velocity = pack_arrival(steps, &arriving, stage);
    if (steps->failed) return;
    stage_refit(stage->inner, &worn);
    Arena *outer = arena_enter(stage->arena);
    ball_set_velocity(&arriving, velocity);
    ball_take_over(&stage->inner->ball, &stage->inner->space, &arriving);
    ball_set_velocity(&arriving, vec2(0, 0));
    arena_enter(outer);
    pack_require(steps, stage_is_sound(stage->inner));
}

GateRunStatus gate_run_resume(GateRun *run, Stage *stage, Pack *pack) {
    const Progress *progress = stage->setup.progress;
    Head head = pack_head(pack, (Head){0});
    size_t bits = pack_bits(pack, 0, 32);
    pack_require(pack, bits <= (size_t)GATE_RUN_MAX_SIZE * 8);
    size_t size = (bits + 7) / 8;
    Pack steps = pack_reader(pack_block(pack, NULL, size), size);
    if (pack->failed || head.seed != progress->seed ||
        head.ticks_played != progress->ticks_played ||
        !passage_reenter(&((Labyrinth *)stage->state)->passage, stage, head.under))
        return GATE_RUN_FOREIGN;

    ReplayFrame frame = {0};
    while (steps.bit < bits && !steps.failed && frame.tick <= head.ticks) {
        if (pack_flag(&steps, false)) {
            arrive(&steps, stage);
        } else {
            replay_frame_read(&steps, &frame);
            stage_tick(stage->inner, frame.input);
        }
    }
    if (steps.failed || stage_hash(stage->inner) != head.hash) return GATE_RUN_DIVERGED;
    begin(run);
    run->inside = true;
    run->frame = frame;
    pack_block(&run->steps, steps.bytes, size);
    run->steps.bit = bits;
    return GATE_RUN_RESUMED;
}

void gate_run_free(GateRun *run) {
    free(run->steps.output);
    *run = (GateRun){0};
}
