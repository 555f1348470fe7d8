#include "worlds/level/tactics.h"

#include "pilot/errands.h"
#include "pilot/tolls.h"
#include "worlds/level/level_world.h"

enum { GOLD_SEARCH_MOVES = 3 }; // Between looks, while none is within reach.

typedef struct {
    Errands errands;
    Tile goal;
    Tile gold;  // That it is going for, if there is any there.
    int idling; // Moves until it looks for more.
} Memory;

// The nearest as the ball rolls or, if there is no rolling to any, the first.
static Tile find_goal(Stage *stage, TileKind wanted) {
    Grid *grid = &((LevelState *)stage->state)->grid;
    int count = grid->width * grid->height;
    PathMap paths;
    paths_init(&paths, count);
    paths_begin(&paths, &grid->map, stage->ball.mover.place.tile, NULL, NULL);
    const PathStep *step = paths_advance(&paths);
    while (step && map_kind(&grid->map, step->tile) != wanted) step = paths_advance(&paths);
    int first = 0;
    while (first < count - 1 && grid->cells[first].item != wanted) first++;
    Tile goal = step ? step->tile : grid_tile(grid, first);
    paths_free(&paths);
    return goal;
}

// Whether there is gold to which the ball can roll as things stand. It chooses the nearest.
// What hangs in a leap can only be snatched in passing.
static bool seek_gold(PilotContext *context, Memory *memory) {
    Grid *grid = &((LevelState *)context->stage->state)->grid;
    if (map_kind(&grid->map, memory->gold) == TILE_GOLD) return true;
    if (memory->idling-- > 0) return false;
    Place ball = context->stage->ball.mover.place;
    float least = INFINITY;
    for (int i = 0; i < grid->width * grid->height; i++) {
        Course course = {grid_tile(grid, i)};
        if (grid->cells[i].item != TILE_GOLD ||
            tolls_leap_heading(&grid->map, course.goal) != SIDE_COUNT)
            continue;
        float distance = navigator_distance(context->navigator, context->stage, &course);
        if (distance >= least ||
            field_locate(navigator_field(context->navigator), ball).cell->perilous)
            continue;
        least = distance;
        memory->gold = course.goal;
    }
    memory->idling = least < INFINITY ? 0 : GOLD_SEARCH_MOVES;
    return least < INFINITY;
}

static void plan(PilotContext *context) {
    Stage *stage = context->stage;
    Memory *memory = context->memory;
    TileKind wanted = stage->tally.done < stage->tally.total ? TILE_KEY : TILE_EXIT;
    if (map_kind(stage->space.map, memory->goal) != wanted) memory->goal = find_goal(stage, wanted);
    const Route *route = &((const LevelState *)stage->state)->route;
    if (context->goal == GOAL_GOLD && seek_gold(context, memory))
        errands_detour(&memory->errands, context, route, memory->gold);
    else
        errands_steer(&memory->errands, context, route, &(Course){memory->goal});
}

const Tactics LEVEL_TACTICS = {.memory_size = sizeof(Memory), .plan = plan};
