// The autopilot in the Well. At each decision it weighs a handful of plans, each a column to steer
// for and a way to use the button, and follows the best for a moment.
#include "pilot/tactics.h"
#include "pilot/well_forecast.h"

typedef struct {
    PathMap route;
} Memory;

// Never; once; twice, which from the ground is a jump and a shot; held; and held after a wait.
static const uint16_t PRESSES[] = {0x000, 0x001, 0x005, 0x01F, 0x03C};

typedef struct {
    Plan plan;
    float worth;
} Choice;

static void consider(Choice *best, Plan plan, const Seat *seat) {
    float worth = plan_worth(&plan, seat->stage, &((const Memory *)seat->memory)->route);
    if (worth > best->worth) *best = (Choice){plan, worth};
}

// Blocks can be shot through, but going round is quicker.
static int step_cost(void *context, TileMap *map, Tile tile) {
    (void)context;
    TileKind kind = map_kind(map, tile);
    return kind == TILE_WALL ? PATH_BLOCKED : kind == TILE_BLOCK ? 3 : 1;
}

static Input decide(Seat *seat) {
    Memory *memory = seat->memory;
    const Stage *stage = seat->stage;
    if (!memory->route.steps) {
        const Grid *grid = &((const Well *)stage->state)->grid;
        paths_init(&memory->route, (grid->width + 2) * (grid->height + 2));
        paths_begin(&memory->route, stage->space.map, step_cost, NULL);
        paths_add_source(&memory->route, well_lantern(stage->tally.total));
        paths_fill(&memory->route);
    }

    Vec2 ball = well_ball(stage);
    Choice best = {{ball.x, ball.x}, -INFINITY};
    consider(&best, best.plan, seat);
    for (int press = 0; press < COUNT_OF(PRESSES); press++)
        for (int x = 0; x < WELL_WIDTH; x++)
            consider(&best, (Plan){(float)x + 0.5F, (float)x + 0.5F, PRESSES[press]}, seat);
    // Then a swerve, at the start or at the end.
    Plan straight = best.plan;
    for (int x = 0; x < WELL_WIDTH; x++) {
        consider(&best, (Plan){(float)x + 0.5F, straight.column, straight.presses}, seat);
        consider(&best, (Plan){straight.column, (float)x + 0.5F, straight.presses}, seat);
    }
    return plan_input(&best.plan, 0, ball, ball_velocity(&stage->ball));
}

static void stop(void *memory) {
    paths_free(&((Memory *)memory)->route);
}

const Tactics WELL_TACTICS = {sizeof(Memory), decide, stop};
