// The autopilot in the Well. A move is a column to steer for, and whether the button is down.

#include "worlds/well/tactics.h"

#include "worlds/well/well.h"

// So long with no new depth, it stops hunting and only looks for the way down.
enum { HUNTING_TICKS = 4 * TICKS_PER_SECOND };
enum { BLOCK_COST = 3 }; // Tiles. A block can be shot through, but going round is often quicker.
enum { MOVES = 10, TRIALS = 14 };

#define STEER_PER_TILE 0.8F // Of full tilt.
#define STEER_LEAD 0.08F    // Seconds.
#define UNEASE_PRICE 25.0F  // For a tick at the very edge of harm.

// Being one tile behind for one move costs 1.
static const float HUNTING_PRICES[EVENT_KIND_COUNT] = {[EVENT_KILL] = -60,
                                                       [EVENT_STOMP] = -45,
                                                       [EVENT_GOLD] = -7,
                                                       [EVENT_SHOT] = 3,
                                                       [EVENT_BREAK] = -8};

typedef struct {
    PathMap route;
    const Hand *hand;
    float column; // The ball's, as the plan begins.
    int deepest;
    uint32_t deepest_tick;
    bool hunting;
} Memory;

static Input steer(void *context, const Stage *stage, Move move) {
    (void)context;
    float error = move.aim.x - well_ball(stage).x - ball_velocity(&stage->ball).x * STEER_LEAD;
    return input_from_tilt(vec2(error * STEER_PER_TILE, 0), move.button);
}

static Verdict judge(void *context, const Stage *stage, float *price) {
    const Memory *memory = context;
    for (int i = 0; i < stage->events.count && memory->hunting; i++)
        *price += HUNTING_PRICES[stage->events.list[i].kind];
    float unease = float_clamp(1 - stage->clearance / (memory->hand->berth + 0.1F), 0, 1);
    *price += UNEASE_PRICE * unease * unease;
    return VERDICT_GOING;
}

static float to_go(void *context, const Stage *stage) {
    const Memory *memory = context;
    Place ball = stage->ball.mover.place;
    const PathStep *step = paths_find(&memory->route, ball.tile);
    if (!step || step->toward == SIDE_COUNT) return 0;
    return (float)step->distance -
           vec2_dot(vec2_sub(ball.offset, vec2(0.5F, 0.5F)), side_vector(step->toward));
}

// Never; twice, which from the ground is a jump and a shot; once; and held.
static const uint16_t PRESSES[] = {0x000, 0x000, 0x005, 0x001, 0x01F};

static void vary(void *context, Plan *plan, int trial, Random *random) {
    (void)context, (void)trial;
    int first = random_percent(random, 55) ? 0 : random_below(random, MOVES - 3);
    int end = random_percent(random, 60) ? MOVES : first + random_between(random, 2, 5);
    float column = (float)random_below(random, WELL_WIDTH) + 0.5F;
    int presses = PRESSES[random_below(random, COUNT_OF(PRESSES))];
    int changes = random_below(random, 4);
    for (int i = first; i < MOVES; i++) {
        if (changes != 0 && i < end) plan->moves[i].aim.x = column;
        if (changes != 1) plan->moves[i].button = presses >> (i - first) & 1;
    }
}

static Move onward(void *context, const Move *last) {
    return (Move){{last ? last->aim.x : ((const Memory *)context)->column}};
}

// It weaves from wall to wall with the button going, whatever is below.
static Input zigzag(void *context, const Stage *stage, Move move) {
    (void)context, (void)move;
    uint32_t moves = stage->tick / MOVE_TICKS;
    return input_from_tilt(vec2(moves / 14 % 2 ? 1 : -1, 0), moves % 4 < 2);
}

static const Policy CAREFUL = {MOVES, TRIALS, steer, judge, to_go, vary, onward};
static const Policy RECKLESS = {1, 0, zigzag, judge, to_go, vary, onward};

static int step_cost(void *context, TileMap *map, Tile tile) {
    (void)context;
    TileKind kind = map_kind(map, tile);
    return kind == TILE_WALL ? PATH_BLOCKED : kind == TILE_BLOCK ? BLOCK_COST : 1;
}

static void plan(PilotContext *context) {
    Memory *memory = context->memory;
    Stage *stage = context->stage;
    if (!memory->route.steps) {
        const Grid *grid = &((const Well *)stage->state)->grid;
        paths_init(&memory->route, (grid->width + 2) * (grid->height + 2));
        paths_begin(&memory->route, stage->space.map, well_lantern(stage->tally.total), step_cost,
                    NULL);
        paths_fill(&memory->route);
    }
    Vec2 ball = well_ball(stage);
    if ((int)ball.y > memory->deepest) {
        memory->deepest = (int)ball.y;
        memory->deepest_tick = stage->tick;
    }
    memory->hand = context->hand;
    memory->column = ball.x;
    memory->hunting = stage->tick < memory->deepest_tick + HUNTING_TICKS;
    planner_begin(&context->planner, stage, context->hand->reckless ? &RECKLESS : &CAREFUL, memory);
}

static void stop(void *memory) {
    paths_free(&((Memory *)memory)->route);
}

const Tactics WELL_TACTICS = {sizeof(Memory), plan, stop};
