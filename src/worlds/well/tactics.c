// The autopilot in the Well. At each decision it weighs a handful of plans, each a column to steer
// for and a way to use the button, and follows the best for a moment.
#include "pilot/tactics.h"
#include "worlds/well/tactics_forecast.h"

// So long with no new depth, it stops hunting and only looks for the way down.
enum { HUNTING_TICKS = 4 * TICKS_PER_SECOND };
enum { BLOCK_COST = 3 }; // Tiles. A block can be shot through, but going round is often quicker.

// Never; twice, which from the ground is a jump and a shot; once; held; and held after a wait. The
// first few are tried with every column, and the rest with the best.
static const uint16_t PRESSES[] = {0x000, 0x005, 0x001, 0x01F, 0x03C};
enum { COMMON_PRESSES = 2 };

typedef struct {
    PathMap route;
    int deepest;
    uint32_t deepest_tick;
    bool swerve_first;
    WellPlan best; // So far. It is also the first to be tried next time.
    float best_worth;
} Memory;

static void consider(const PilotContext *context, WellPlan plan) {
    Memory *memory = context->memory;
    const Trigger *trigger = &((const Well *)context->stage->state)->trigger;
    // On the ground a held button does nothing: it must be let go before it can jump.
    if (trigger->held && trigger->coyote_ticks > 0) plan.presses &= ~1U;
    bool hunting = context->stage->tick < memory->deepest_tick + HUNTING_TICKS;
    float worth = well_plan_worth(&plan, context->stage, &memory->route, hunting);
    if (worth <= memory->best_worth) return;
    memory->best = plan;
    memory->best_worth = worth;
}

static int step_cost(void *context, TileMap *map, Tile tile) {
    (void)context;
    TileKind kind = map_kind(map, tile);
    return kind == TILE_WALL ? PATH_BLOCKED : kind == TILE_BLOCK ? BLOCK_COST : 1;
}

static Input decide(PilotContext *context) {
    Memory *memory = context->memory;
    const Stage *stage = context->stage;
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

    WellPlan last = memory->best;
    memory->best_worth = -INFINITY;
    consider(context, (WellPlan){ball.x, ball.x});
    consider(context, (WellPlan){last.column, last.next_column, last.presses >> 1});
    for (int press = 0; press < COMMON_PRESSES; press++)
        for (int x = 0; x < WELL_WIDTH; x++)
            consider(context, (WellPlan){(float)x + 0.5F, (float)x + 0.5F, PRESSES[press]});
    for (int press = COMMON_PRESSES; press < COUNT_OF(PRESSES); press++)
        consider(context,
                 (WellPlan){memory->best.column, memory->best.next_column, PRESSES[press]});
    // Then a swerve, at the start or at the end by turns.
    memory->swerve_first = !memory->swerve_first;
    for (int x = 0; x < WELL_WIDTH; x += 2) {
        WellPlan plan = memory->best;
        *(memory->swerve_first ? &plan.column : &plan.next_column) = (float)x + 0.5F;
        consider(context, plan);
    }
    return well_plan_input(&memory->best, 0, ball, ball_velocity(&stage->ball));
}

static void stop(void *memory) {
    paths_free(&((Memory *)memory)->route);
}

const Tactics WELL_TACTICS = {sizeof(Memory), decide, stop};
