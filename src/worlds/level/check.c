#include "worlds/level/check.h"

#include "base/memory.h"
#include "worlds/level/level_world.h"

// From a ramp, or from a thing that might carry or swing the ball, within which a pit is no bar.
enum { CROSSING_TILES = 8, SPAN_STEPS_PER_TILE = 2 };

enum { CROSSABLE = 1, BARRED = 2, REACHED = 4 };

typedef struct {
    const Stage *stage;
    Grid *grid;
    uint8_t *flags; // For each cell.
    Tile *queue;
    int queued;
} Survey;

static uint8_t *flags_at(const Survey *survey, Tile tile) {
    return &survey->flags[tile.y * survey->grid->width + tile.x];
}

static void allow_crossing(Survey *survey, Tile from, int reach) {
    for (int y = from.y - reach; y <= from.y + reach; y++)
        for (int x = from.x - reach; x <= from.x + reach; x++)
            if (grid_holds(survey->grid, x, y)) *flags_at(survey, (Tile){x, y}) |= CROSSABLE;
}

static Tile tile_along(const Survey *survey, const ThingDef *def, float share) {
    Vec2 at = vec2_move(place_between((Place){0}, def->at), def->span, share);
    return (Tile){int_clamp((int)at.x, 0, survey->grid->width - 1),
                  int_clamp((int)at.y, 0, survey->grid->height - 1)};
}

static bool is_never_signalled(const Stage *stage, const Thing *listener) {
    const ThingDef *def = &listener->def;
    int senders = 0;
    for (const Thing *thing = NULL; def->signal && (thing = things_next(stage, thing));)
        senders += thing->kind->wiring == WIRING_SENDS && thing->def.signal == def->signal;
    return listener->kind->wiring == WIRING_LISTENS && senders < int_max(def->needs, 1);
}

static void note_thing(Survey *survey, const Thing *thing) {
    const ThingKind *kind = thing->kind;
    if (kind->loose.square) // It can be pushed into any pit.
        allow_crossing(survey, thing->def.at.tile, BLUEPRINT_MAX_SIDE);
    bool bars = kind->toll && kind->toll(thing, thing->def.at.tile, 0) < 0;
    bool stuck = bars && is_never_signalled(survey->stage, thing);
    bool carries = !bars && kind->wiring != WIRING_SENDS && kind->loose.radius == 0;
    int steps = (int)vec2_length(thing->def.span) * SPAN_STEPS_PER_TILE + 1;
    for (int step = 0; step <= steps; step++) {
        Tile tile = tile_along(survey, &thing->def, (float)step / (float)steps);
        if (stuck && kind->toll(thing, tile, 0) < 0) *flags_at(survey, tile) |= BARRED;
        if (carries) allow_crossing(survey, tile, CROSSING_TILES);
    }
}

static void enter(Survey *survey, Tile tile) {
    TileLayers layers = grid_layers(survey->grid, tile.x, tile.y);
    if (tile_is_solid(layers.floor) || tile_is_post(layers.item)) return;
    uint8_t *flags = flags_at(survey, tile);
    bool pit = TILE_KINDS[layers.floor].surface.gap == GAP_PIT;
    if (*flags & (REACHED | BARRED) || (pit && !(*flags & CROSSABLE))) return;
    *flags |= REACHED;
    survey->queue[survey->queued++] = tile;
}

// A kind that spans is taken to join its two ends, as portals and ferries do.
static void follow_spans(Survey *survey) {
    for (const Thing *thing = NULL; (thing = things_next(survey->stage, thing));) {
        const Tile ends[] = {thing->def.at.tile, tile_along(survey, &thing->def, 1)};
        for (int end = 0; end < 2 && thing->kind->spans; end++)
            if (*flags_at(survey, ends[end]) & REACHED) enter(survey, ends[!end]);
    }
}

static void flood(Survey *survey, Tile start) {
    enter(survey, start);
    for (int next = 0; next < survey->queued;) {
        Tile tile = survey->queue[next++];
        for (Side side = 0; side < SIDE_COUNT; side++)
            if (map_is_passable(&survey->grid->map, tile, side))
                enter(survey, tile_beside(tile, side));
        if (next == survey->queued) follow_spans(survey);
    }
}

static bool judge(const Survey *survey, Tile *where, Error *error) {
    const Grid *grid = survey->grid;
    int exit = -1;
    for (int i = 0; i < grid->width * grid->height; i++) {
        bool reached = survey->flags[i] & REACHED;
        if (grid->cells[i].item == TILE_EXIT && (exit < 0 || reached)) exit = i;
        if (grid->cells[i].item != TILE_KEY || reached) continue;
        error_set(error, "this key cannot be reached from the start");
        return blame_tile(error, *where = grid_tile(grid, i));
    }
    if (exit < 0) return error_set(error, "it has no exit: mark a tile with E");
    if (survey->flags[exit] & REACHED) return true;
    error_set(error, "the exit cannot be reached from the start");
    return blame_tile(error, *where = grid_tile(grid, exit));
}

static bool check_stage(const Stage *stage, Tile *where, Error *error) {
    Grid *grid = &((LevelState *)stage->state)->grid;
    int count = grid->width * grid->height;
    Survey survey = {stage, grid, memory_take(count, 1), memory_take(count, sizeof(Tile))};
    for (int i = 0; i < count; i++)
        if (TILE_KINDS[grid->cells[i].floor].surface.launch > 0)
            allow_crossing(&survey, grid_tile(grid, i), CROSSING_TILES);
    for (const Thing *thing = NULL; (thing = things_next(stage, thing));)
        note_thing(&survey, thing);
    flood(&survey, *where = stage->ball.mover.place.tile);
    bool passed = judge(&survey, where, error);
    free(survey.flags);
    free(survey.queue);
    return passed;
}

Bytes level_admit(Bytes file, Tile *where, Error *error) {
    Level level;
    if (!level_read(&level, file, error)) return (Bytes){0};
    Bytes json = level_write(&level, LAYOUT_COMPACT);
    level_free(&level);
    Setup setup = level_setup(json);
    Stage *stage = stage_create(&LEVEL_RULES, &setup);
    bool passed = check_stage(stage, where, error);
    stage_destroy(stage);
    if (passed) return json;
    free((void *)json.bytes);
    return (Bytes){0};
}
