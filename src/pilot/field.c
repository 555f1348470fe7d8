#include "pilot/field.h"

#include "base/memory.h"
#include "pilot/tolls.h"

enum { FIELD_TILES = 16384, TILES_PER_DECISION = 800 };

// In tenths of a tile.
enum {
    SHUNNED_COST = 60,
    PERILOUS_COST = 150,
    ROOM_TO_RETREAT = 90, // How far behind the traveller the field goes on.
};

#define UNREACHED 1e6F

// Tiles a second.
#define TOP_PACE 13.0F
#define EXPOSED_PACE 7.0F
#define CORNER_PACE 5.5F // Round a right angle.
#define EXPOSED_CORNER_PACE 2.8F
#define GOAL_PACE 5.0F

// Tiles a second squared, that it counts on to slow down and to speed up.
#define SLOWING 15.0F
#define GATHERING 6.0F
#define SLIDING_SHARE 0.45F // Of its pace and its slowing, on a floor with no grip.

#define LEAP_SPARE 0.9F // Tiles by which it means to clear a gap.

void field_init(Field *field) {
    paths_init(&field->paths, FIELD_TILES);
    field->cells = memory_take(FIELD_TILES, sizeof(FieldCell));
}

void field_free(Field *field) {
    paths_free(&field->paths);
    free(field->cells);
}

void field_begin(Field *field, const Stage *stage, const Course *course) {
    for (int i = 0; i < field->paths.count; i++) field->cells[i].settled = false;
    field->stage = stage;
    field->course = *course;
    field->settled_to = 0;
    paths_begin(&field->paths, stage->space.map, course->goal, tolls_cost, field);
    field->paths.gate = tolls_allow;
}

static FieldCell *cell_of(const Field *field, const PathStep *step) {
    return step ? &field->cells[step - field->paths.steps] : NULL;
}

// `ahead` is the next cell on the way, which is settled already.
static void set_pace(FieldCell *cell, const FieldCell *ahead, TileMap *map, const PathStep *step) {
    TileLayers layers = map_layers(map, step->tile);
    float grip = float_lerp(1, SLIDING_SHARE, TILE_KINDS[layers.floor].surface.slip);
    bool exposed = tolls_is_exposed(map, step->tile);
    float turn = ahead->to_go > 0 ? fabsf(vec2_cross(cell->flow, ahead->flow)) : 0;
    float here = float_lerp(exposed ? EXPOSED_PACE : TOP_PACE,
                            exposed ? EXPOSED_CORNER_PACE : CORNER_PACE, turn);
    cell->pace = float_min(here * grip, sqrtf(ahead->pace * ahead->pace + 2 * SLOWING * grip));

    int leap = tolls_leap(map, step->tile, step->toward);
    if (leap > 0) {
        float seconds = TILE_KINDS[TILE_RAMP].surface.launch;
        cell->run_up = float_max(ahead->run_up, ((float)leap + LEAP_SPARE) / seconds);
    } else if (turn < 0.5F) {
        cell->run_up = sqrtf(float_max(ahead->run_up * ahead->run_up - 2 * GATHERING, 0));
    }
}

// The end that is nearer to the goal is settled first, and the other is then the way to it.
static void join_ends(Field *field, const PathStep *step, Tile far) {
    FieldCell *cell = cell_of(field, step);
    if (step->toward != SIDE_COUNT) {
        cell->shunned = true;
        paths_join(&field->paths, far, step->distance + 1);
        return;
    }
    const FieldCell *outlet = cell_of(field, paths_find(&field->paths, far));
    cell->inlet = true;
    cell->to_go = outlet->to_go;
    cell->flow = outlet->flow;
    cell->pace = outlet->pace;
    cell->run_up = outlet->run_up;
    cell->perilous = outlet->perilous;
}

// Treats the distance as a wave front that reaches the cell from its nearer neighbour on each
// axis, so that a diagonal is measured as a straight line and not as a run of steps.
static void settle(Field *field, const PathStep *step) {
    const PathMap *paths = &field->paths;
    FieldCell *cell = cell_of(field, step);
    *cell = (FieldCell){.pace = GOAL_PACE, .settled = true};

    float near[SIDE_COUNT];
    int cost = 0;
    for (Side side = 0; side < SIDE_COUNT; side++) {
        Tile tile = map_step(paths->map, step->tile, side);
        const PathStep *next = paths_find(paths, tile);
        const FieldCell *beside = cell->beside[side] = cell_of(field, next);
        bool leads_on =
            beside && beside->settled && tolls_allow(field, tile, step->tile, side_opposite(side));
        near[side] = leads_on ? beside->to_go : UNREACHED;
        if (next && side == step->toward) cost = step->distance - next->distance;
    }
    field->settled_to = step->distance;
    cell->shunned = cost > SHUNNED_COST;
    Tile far;
    if (step->distance > 0 && tolls_far_end(field, step->tile, &far)) join_ends(field, step, far);
    if (cost == 0) return;

    float width = (float)cost / STEP_COST;
    float across = float_min(near[SIDE_EAST], near[SIDE_WEST]);
    float down = float_min(near[SIDE_SOUTH], near[SIDE_NORTH]);
    float skew = float_min(fabsf(across - down), width);
    cell->to_go = float_min(across, down) + (skew + sqrtf(2 * width * width - skew * skew)) / 2;
    Vec2 fall = vec2(float_max(cell->to_go - across, 0), float_max(cell->to_go - down, 0));
    cell->flow = vec2_unit(vec2(across == near[SIDE_EAST] ? fall.x : -fall.x,
                                down == near[SIDE_SOUTH] ? fall.y : -fall.y));
    cell->perilous = cost > PERILOUS_COST || cell->beside[step->toward]->perilous;
    set_pace(cell, cell->beside[step->toward], paths->map, step);
}

void field_extend(Field *field, Tile tile) {
    const PathStep *found = paths_find(&field->paths, tile);
    for (int i = 0; i < TILES_PER_DECISION; i++) {
        if (found && field->settled_to > found->distance + ROOM_TO_RETREAT) break;
        const PathStep *step = paths_advance(&field->paths);
        if (!step) break;
        settle(field, step);
        if (tile_equal(step->tile, tile)) found = step;
    }
}

static const FieldCell *settled_cell(const Field *field, Tile tile) {
    const FieldCell *cell = cell_of(field, paths_find(&field->paths, tile));
    return cell && cell->settled ? cell : NULL;
}

FieldPoint field_locate(const Field *field, Place place) {
    Vec2 offset = vec2_sub(place.offset, vec2(0.5F, 0.5F));
    FieldPoint best = {settled_cell(field, place.tile), offset};
    if (best.cell) return best;
    for (Side side = 0; side < SIDE_COUNT; side++) {
        FieldPoint next = {settled_cell(field, map_step(field->paths.map, place.tile, side)),
                           vec2_sub(offset, side_vector(side))};
        if (next.cell && (!best.cell || vec2_length(next.offset) < vec2_length(best.offset)))
            best = next;
    }
    return best;
}

static bool is_target(const FieldCell *cell) {
    return cell->to_go == 0 || cell->inlet;
}

Vec2 field_flow(FieldPoint point) {
    const FieldCell *cell = point.cell;
    if (is_target(cell)) return vec2_scale(point.offset, -1);
    Vec2 flow = cell->flow;
    for (Side side = 0; side < SIDE_COUNT; side++) {
        const FieldCell *next = cell->beside[side];
        float share = vec2_dot(point.offset, side_vector(side));
        if (share <= 0) continue;
        // It leans away from where the ball should not go.
        bool welcoming = next && next->settled && (!next->shunned || next->to_go < cell->to_go);
        if (welcoming && is_target(next)) continue;
        Vec2 other = welcoming ? next->flow : vec2_sub(cell->flow, side_vector(side));
        flow = vec2_move(flow, vec2_sub(other, cell->flow), share);
    }
    return vec2_unit(flow);
}

float field_to_go(FieldPoint point) {
    if (is_target(point.cell)) return point.cell->to_go + vec2_length(point.offset);
    return point.cell->to_go - vec2_dot(point.cell->flow, point.offset);
}
