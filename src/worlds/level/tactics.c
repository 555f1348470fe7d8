#include "worlds/level/tactics.h"

#include "pilot/errands.h"
#include "worlds/level/level_world.h"

typedef struct {
    Errands errands;
    Tile goal;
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

static void plan(PilotContext *context) {
    Stage *stage = context->stage;
    Memory *memory = context->memory;
    TileKind wanted = stage->tally.done < stage->tally.total ? TILE_KEY : TILE_EXIT;
    if (map_kind(stage->space.map, memory->goal) != wanted) memory->goal = find_goal(stage, wanted);
    const Route *route = &((const LevelState *)stage->state)->route;
    errands_steer(&memory->errands, context, route, &(Course){memory->goal});
}

const Tactics LEVEL_TACTICS = {.memory_size = sizeof(Memory), .plan = plan};
