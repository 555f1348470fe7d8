#include "pilot/field.h"

#include "base/memory.h"

enum { FIELD_TILES = 16384, TILES_PER_DECISION = 320 };

// In tenths of a tile.
enum {
    STEP_COST = 10,
    WALL_TOLL = 3, // For each beside the tile.
    POST_TOLL = 9,
    GATE_TOLL = 30,
    SHUNNED_COST = 50,
    ROOM_TO_RETREAT = 70, // How far behind the ball the field goes on.
};

#define UNREACHED 1e6F

void field_init(Field *field) {
    paths_init(&field->paths, FIELD_TILES);
    field->cells = memory_take(FIELD_TILES, sizeof(FieldCell));
}

void field_free(Field *field) {
    paths_free(&field->paths);
    free(field->cells);
}

static int tile_cost(void *context, TileMap *map, Tile tile) {
    const Course *course = context;
    TileKind kind = map_kind(map, tile);
    if (!tile_is_open(kind)) return PATH_BLOCKED;
    int cost = course->toll ? course->toll(course->context, tile) : 0;
    if (cost == PATH_BLOCKED) return PATH_BLOCKED;
    cost += STEP_COST + (tile_is_gate(kind) ? GATE_TOLL : 0);
    for (Side side = 0; side < SIDE_COUNT; side++) {
        Tile next = map_step(map, tile, side);
        kind = map_kind(map, next);
        if (tile_is_solid(kind)) cost += WALL_TOLL;
        if (tile_is_post(kind)) cost += POST_TOLL;
        if (tile_is_gate(kind) && !tile_equal(next, course->goal)) cost += GATE_TOLL;
    }
    return cost;
}

void field_begin(Field *field, TileMap *map, const Course *course) {
    for (int i = 0; i < field->paths.count; i++) field->cells[i].settled = false;
    field->course = *course;
    field->settled_to = 0;
    paths_begin(&field->paths, map, course->goal, tile_cost, &field->course);
}

static FieldCell *cell_of(Field *field, const PathStep *step) {
    return step ? &field->cells[step - field->paths.steps] : NULL;
}

// Treats the distance as a wave front that reaches the cell from its nearer neighbour on each
// axis, so that a diagonal is measured as a straight line and not as a run of steps.
static void settle(Field *field, const PathStep *step) {
    const PathMap *paths = &field->paths;
    FieldCell *cell = cell_of(field, step);
    *cell = (FieldCell){.settled = true};
    float near[SIDE_COUNT];
    int cost = 0;
    for (Side side = 0; side < SIDE_COUNT; side++) {
        const PathStep *next = paths_find(paths, map_step(paths->map, step->tile, side));
        const FieldCell *beside = cell->beside[side] = cell_of(field, next);
        near[side] = beside && beside->settled ? beside->to_go : UNREACHED;
        if (next && side == step->toward) cost = step->distance - next->distance;
    }
    field->settled_to = step->distance;
    cell->shunned = cost > SHUNNED_COST;
    if (cost == 0) return;

    float width = (float)cost / STEP_COST;
    float across = float_min(near[SIDE_EAST], near[SIDE_WEST]);
    float down = float_min(near[SIDE_SOUTH], near[SIDE_NORTH]);
    float skew = float_min(fabsf(across - down), width);
    cell->to_go = float_min(across, down) + (skew + sqrtf(2 * width * width - skew * skew)) / 2;
    Vec2 fall = vec2(float_max(cell->to_go - across, 0), float_max(cell->to_go - down, 0));
    cell->flow = vec2_unit(vec2(across == near[SIDE_EAST] ? fall.x : -fall.x,
                                down == near[SIDE_SOUTH] ? fall.y : -fall.y));
}

const FieldCell *field_extend(Field *field, Tile tile) {
    const PathStep *found = paths_find(&field->paths, tile);
    for (int i = 0; i < TILES_PER_DECISION; i++) {
        if (found && field->settled_to > found->distance + ROOM_TO_RETREAT) break;
        const PathStep *step = paths_advance(&field->paths);
        if (!step) break;
        settle(field, step);
        if (tile_equal(step->tile, tile)) found = step;
    }
    const FieldCell *cell = cell_of(field, found);
    return cell && cell->settled ? cell : NULL;
}
