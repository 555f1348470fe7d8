// Each guardian's own tactics say what would hurt it, and take no care. The planner follows them,
// and puts in a dodge or a halt wherever they would end in a blow.
#include "worlds/level/guardian_tactics.h"

#include "base/trig.h"
#include "sim/gap.h"
#include "things/guardians/intent_tactics.h"
#include "worlds/level/guardian_world.h"

static Intender *const INTENDERS[GUARDIAN_COUNT] = {wrecker_intent, crab_intent, foundry_intent,
                                                    lighthouse_intent, shade_intent};

#define PACE 9.0F         // Tiles a second, for the expert.
#define SLOWING_RATE 3.0F // Tiles a second, for each tile that is left to go.
#define SLOWEST_DODGE 2.0F
#define FASTEST_DODGE 9.0F
#define WOUND_TILES 30.0F // What a wound is worth.

// As in Plan.
#define UNEASE_PRICE 9.0F
#define DODGE_PRICE 0.7F // For each tick.

enum { LONGEST_DODGE_MOVES = 8 };

// A move with an `aim` is a dodge at that velocity, and one with the button a halt.
static const Move AS_INTENDED = {0};

typedef struct {
    const Hand *hand;
    bool dodging; // In the move that is being tried.
} Memory;

static Intent intent_of(const Stage *stage) {
    const Thing *thing = stage_guardian(stage);
    if (!guardian_is_fighting(guardian_of(thing))) return intent_hold(vec2(0, 0));
    return INTENDERS[guardian_ring(stage) - 1](stage, thing);
}

static Input steer(void *context, const Stage *stage, Move move) {
    Memory *memory = context;
    const Mover *ball = &stage->ball.mover;
    memory->dodging = move.button || vec2_length(move.aim) > 0;
    if (move.button) return (Input){.button = true};
    if (memory->dodging) return input_from_tilt(navigator_tilt(ball, move.aim), false);

    Intent intent = intent_of(stage);
    Vec2 way = vec2_sub(intent.goal, ball_spot(stage));
    if (memory->hand->reckless)
        return input_from_tilt(vec2_unit(intent.holds ? intent.tilt : way), false);
    if (intent.holds) return input_from_tilt(intent.tilt, true);
    float speed = float_min(PACE * memory->hand->haste, SLOWING_RATE * vec2_length(way));
    speed = float_max(speed, intent.speed);
    return input_from_tilt(navigator_tilt(ball, vec2_scale(vec2_unit(way), speed)), false);
}

static Verdict judge(void *context, const Stage *stage, float *price) {
    const Memory *memory = context;
    if (memory->hand->reckless) return VERDICT_ARRIVED;
    float clearance = float_min(stage->clearance, gap_clearance(&stage->ball.mover, stage->tick));
    float unease = float_clamp(1 - clearance / (2 * memory->hand->berth), 0, 1.5F);
    *price += UNEASE_PRICE * unease * unease + (memory->dodging ? DODGE_PRICE : 0);
    return VERDICT_GOING;
}

static float to_go(void *context, const Stage *stage) {
    (void)context;
    Intent intent = intent_of(stage);
    return WOUND_TILES * (float)(stage->tally.total - stage->tally.done) +
           (intent.holds ? 0 : spots_apart(intent.goal, ball_spot(stage)) / 2);
}

static void vary(void *context, Plan *plan, int trial, Random *random) {
    (void)context;
    int first = random_below(random, int_min(plan->trouble + 1, PLAN_MOVES));
    first = random_below(random, first + 1);
    int end = first + 1 + random_below(random, LONGEST_DODGE_MOVES);
    Vec2 way = trig_direction(random_float(random, 0, TAU));
    Move move = {vec2_scale(way, random_float(random, SLOWEST_DODGE, FASTEST_DODGE))};
    int lot = random_below(random, 8);
    if (lot == 0) move = (Move){.button = true};
    if (lot == 1 || trial == 0) move = AS_INTENDED;
    if (lot == 2 || trial == 0) end = PLAN_MOVES;
    if (trial == 0) first = 0;
    for (int i = first; i < int_min(end, PLAN_MOVES); i++) plan->moves[i] = move;
}

static Move onward(void *context, const Move *last) {
    (void)context, (void)last;
    return AS_INTENDED;
}

static void plan(PilotContext *context) {
    static const Policy CAREFUL = {PLAN_MOVES, 4, steer, judge, to_go, vary, onward};
    static const Policy RECKLESS = {1, 0, steer, judge, to_go, vary, onward};
    Memory *memory = context->memory;
    memory->hand = context->hand;
    planner_begin(&context->planner, context->stage, context->hand->reckless ? &RECKLESS : &CAREFUL,
                  memory);
}

const Tactics GUARDIAN_TACTICS = {.memory_size = sizeof(Memory), .plan = plan};
