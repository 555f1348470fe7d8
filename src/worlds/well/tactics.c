// The autopilot in the Well. A move is a column to steer for, and whether the button is down.

#include "worlds/well/tactics.h"

#include "worlds/well/well.h"

enum {
    // So long with no new depth, it stops hunting and only looks for the way down.
    HUNTING_TICKS = 4 * TICKS_PER_SECOND,
    ERRAND_TICKS = 9 * TICKS_PER_SECOND, // After which it gives a side room up.
    ERRAND_ROWS = 12,                    // Over a door, from where it makes for it.
    ROUTE_ROWS_ABOVE = 12,               // The ball.
    ROUTE_ROWS = 90,
    ROUTE_SPARE_ROWS = 30, // With no more than these left, it is found again.
    BLOCK_COST = 3,        // Tiles. A block can be shot through, but going round is often quicker.
    STUBBORN_BLOCK_COST = 24, // When shooting has got it nowhere.
    MOVES = 10,
    TRIALS = 8,
};

#define STEER_PER_TILE 0.8F // Of full tilt.
#define STEER_LEAD 0.08F    // Seconds.
#define UNEASE_PRICE 25.0F  // For a tick at the very edge of harm.

// Tiles that each stands for.
#define OFF_ROUTE 200.0F
#define BOSS_WOUND 6.0F

// Being one tile behind for one move costs 1.
static const float HUNTING_PRICES[EVENT_KIND_COUNT] = {[EVENT_KILL] = -60,
                                                       [EVENT_STOMP] = -45,
                                                       [EVENT_GOLD] = -7,
                                                       [EVENT_SHOT] = 3,
                                                       [EVENT_BREAK] = -8};

// A visit to a side room, for one of its wares.
typedef struct {
    const Stall *stall; // NULL if there is none.
    int door_row;       // It stays when the visit is over, so that none is made twice.
    uint32_t began;
} Errand;

typedef struct {
    PathMap route;
    int top, bottom; // The rows that the route covers.
    Errand errand;
    const Hand *hand;
    float column;    // The ball's, as the plan begins.
    int left, right; // The outermost columns that are worth steering for.
    int deepest;
    uint32_t deepest_tick;
    bool hunting, fighting;
    bool going_round; // The route avoids blocks.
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
    return memory->errand.stall && !memory->errand.stall->ware ? VERDICT_ARRIVED : VERDICT_GOING;
}

static float to_go(void *context, const Stage *stage) {
    const Memory *memory = context;
    Place ball = stage->ball.mover.place;
    const Thing *boss = well_boss(stage);
    if (memory->fighting && boss)
        return BOSS_WOUND * (float)borer_health(boss) +
               fabsf(place_between(ball, boss->mover.place).x) / 2;
    const PathStep *step = paths_find(&memory->route, ball.tile);
    if (!step) return OFF_ROUTE;
    if (step->toward == SIDE_COUNT) return 0;
    return (float)step->distance -
           vec2_dot(vec2_sub(ball.offset, vec2(0.5F, 0.5F)), side_vector(step->toward));
}

// Never; twice, which from the ground is a jump and a shot; once; and held.
static const uint16_t PRESSES[] = {0x000, 0x000, 0x005, 0x001, 0x01F};

static void vary(void *context, Plan *plan, int trial, Random *random) {
    const Memory *memory = context;
    (void)trial;
    int first = random_percent(random, 55) ? 0 : random_below(random, MOVES - 3);
    int end = random_percent(random, 60) ? MOVES : first + random_between(random, 2, 5);
    float column = (float)random_between(random, 2 * memory->left, 2 * memory->right) / 2 + 0.5F;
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
    int way = well_room(stage) ? -well_room(stage)->way : moves / 14 % 2 ? 1 : -1;
    return input_from_tilt(vec2((float)way, 0), moves % 4 < 2);
}

static const Policy CAREFUL = {MOVES, TRIALS, steer, judge, to_go, vary, onward};
static const Policy RECKLESS = {1, 0, zigzag, judge, to_go, vary, onward};

static int step_cost(void *context, TileMap *map, Tile tile) {
    const Memory *memory = context;
    TileKind kind = layers_top(depths_dug((Depths *)map, tile));
    if (kind == TILE_WALL || tile.y < memory->top || tile.y > memory->bottom) return PATH_BLOCKED;
    if (kind != TILE_BLOCK) return 1;
    return memory->going_round ? STUBBORN_BLOCK_COST : BLOCK_COST;
}

// A ball that has missed a door does not climb back to it.
static bool needs_no_climb(void *context, Tile tile, Tile next, Side side) {
    (void)context, (void)tile;
    return side != SIDE_SOUTH || next.x < 0 || next.x >= WELL_WIDTH;
}

// To the exit if that is near, and otherwise to anywhere on a row far below.
static void route_down(Memory *memory, const Stage *stage) {
    TileMap *map = stage->space.map;
    Tile exit = well_lantern(((const Well *)stage->state)->depths.shafts);
    memory->errand.stall = NULL;
    memory->top = stage->ball.mover.place.tile.y - ROUTE_ROWS_ABOVE;
    memory->bottom = int_min(memory->top + ROUTE_ROWS, exit.y);
    paths_begin(&memory->route, map, (Tile){exit.x, memory->bottom}, step_cost, memory);
    for (Tile tile = {0, memory->bottom}; tile.x < WELL_WIDTH && tile.y < exit.y; tile.x++)
        if (step_cost(memory, map, tile) != PATH_BLOCKED) paths_join(&memory->route, tile, 0);
    paths_fill(&memory->route);
    if (memory->bottom == exit.y) memory->bottom += ROUTE_ROWS;
}

// It takes a heart when it is hurt, and a new gun unless the Well is too short to be worth one.
static bool wants(const Stage *stage, const Stall *stall) {
    return well_can_take(stage, stall) &&
           (stall->ware == GEAR_HEART || (gear_is_gun(stall->ware) && stage->tally.total != 1));
}

static void look_for_errand(Memory *memory, const Stage *stage) {
    int row = stage->ball.mover.place.tile.y;
    const Section *section = depths_section(&((Well *)stage->state)->depths, row);
    for (int i = 0; i < SIDE_ROOMS * SIDE_ROOM_WARES && section; i++) {
        const SideRoom *room = &section->rooms[i / SIDE_ROOM_WARES];
        const Stall *stall = &room->stalls[i % SIDE_ROOM_WARES];
        if (room->row <= memory->errand.door_row || row > room->row ||
            row < room->row - ERRAND_ROWS || !wants(stage, stall))
            continue;
        memory->errand = (Errand){stall, room->row, stage->tick};
        memory->top = row - ROUTE_ROWS_ABOVE;
        memory->bottom = room->row;
        Vec2 at = side_room_stall(room, i % SIDE_ROOM_WARES);
        paths_begin(&memory->route, stage->space.map, (Tile){(int)floorf(at.x), (int)at.y},
                    step_cost, memory);
        memory->route.gate = needs_no_climb;
        paths_fill(&memory->route);
    }
}

static void choose_route(Memory *memory, const Stage *stage) {
    const Errand *errand = &memory->errand;
    Tile ball = stage->ball.mover.place.tile;
    if (!memory->route.steps)
        paths_init(&memory->route, (WELL_WIDTH + 2 * SIDE_ROOM_DEPTH) * (ROUTE_ROWS + 2));
    if (!errand->stall && !memory->hand->reckless) look_for_errand(memory, stage);
    bool over = errand->stall
                    ? !wants(stage, errand->stall) || stage->tick > errand->began + ERRAND_TICKS
                    : ball.y > memory->bottom - ROUTE_SPARE_ROWS;
    // While it gets no deeper, it tries round the blocks and through them by turns.
    bool going_round =
        (stage->tick - memory->deepest_tick) / HUNTING_TICKS % 2 && !memory->fighting;
    if (!errand->stall && going_round != memory->going_round) {
        memory->going_round = going_round;
        over = true;
    }
    if (over || !paths_find(&memory->route, ball)) route_down(memory, stage);
}

static void plan(PilotContext *context) {
    Memory *memory = context->memory;
    Stage *stage = context->stage;
    Vec2 ball = well_ball(stage);
    const Thing *boss = well_boss(stage);
    memory->hand = context->hand;
    choose_route(memory, stage);
    if ((int)ball.y > memory->deepest) {
        memory->deepest = (int)ball.y;
        memory->deepest_tick = stage->tick;
    }
    memory->column = ball.x;
    memory->fighting = boss && boss->phase >= BORER_ATTACKING;
    memory->hunting = !memory->errand.stall && stage->tick < memory->deepest_tick + HUNTING_TICKS;

    int reach = memory->errand.stall || well_room(stage) ? SIDE_ROOM_DEPTH / 2 : 0;
    memory->left = int_min((int)ball.x - reach, 0);
    memory->right = int_max((int)ball.x + reach, WELL_WIDTH - 1);
    planner_begin(&context->planner, stage, context->hand->reckless ? &RECKLESS : &CAREFUL, memory);
}

static void stop(void *memory) {
    paths_free(&((Memory *)memory)->route);
}

const Tactics WELL_TACTICS = {sizeof(Memory), plan, stop};
