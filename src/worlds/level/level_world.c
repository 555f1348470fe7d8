#include "worlds/level/level_world.h"

#include <stdlib.h>
#include <string.h>

enum {
    STUNNED_TICKS = 20,         // After a blow, to see what it was.
    CHECKPOINT_SAFE_TICKS = 40, // What was about to strike there cannot end every try.
};

// For a Setup that has no level.
static const char BLANK[] = "{\"rows\": [\"###########\", \"#.........#\", \"#.S..$..E.#\","
                            "\"#.........#\", \"###########\"]}";

Setup level_setup(Bytes json) {
    Setup setup = setup_usual(&LEVEL_RULES, 0);
    setup.level = json;
    return setup;
}

CourseDef level_course(Bytes json) {
    Setup setup = level_setup(json);
    return course_of(&setup, "level", "");
}

static bool read_level(Level *level, Bytes file) {
    Error error;
    return level_read(level, file.size ? file : bytes_of_text(BLANK), &error);
}

static bool accepts(const Setup *setup) {
    Level level;
    bool read = read_level(&level, setup->level);
    level_free(&level);
    return read;
}

void level_lay(Stage *stage, Bytes json) {
    LevelState *state = stage->state;
    Level level;
    if (!read_level(&level, json)) abort();
    const Grid *drawn = &level.blueprint.grid;
    *state = (LevelState){level.title, .route = level.blueprint.route, .checkpoint = level.start};
    grid_init(&state->grid, drawn->width, drawn->height, TILE_FLOOR);
    memcpy(state->grid.cells, drawn->cells, sizeof(TileLayers) * drawn->width * drawn->height);
    state->gold_total = grid_count(drawn, TILE_GOLD);

    stage_begin(stage, &state->grid.map, place_centre(level.start));
    stage->bounds = (Bounds){0, 0, drawn->width, drawn->height};
    int par = level.title.par_ticks;
    stage->tally = (Tally){.total = grid_count(drawn, TILE_KEY), .medal_ticks = {par, par, par}};
    blueprint_spawn(&level.blueprint, stage, (Tile){0}, 0);
    level_free(&level);
    state->bookmark = bookmark_create(stage->arena);
}

static void start(Stage *stage) {
    level_lay(stage, stage->setup.level);
}

static void stop(Stage *stage) {
    LevelState *state = stage->state;
    bookmark_destroy(state->bookmark);
    grid_free(&state->grid);
}

static void harm(Stage *stage, Vec2 direction) {
    LevelState *state = stage->state;
    if (state->failed || !stage_stagger(stage, direction)) return;
    state->failed = true;
    stage->ball.held_ticks = stage->ball.mover.falling ? 0 : STUNNED_TICKS;
    events_add(&stage->events, (Event){EVENT_HURT, stage->ball.mover.place, direction});
}

static Place after_fall(Stage *stage) {
    return place_centre(((const LevelState *)stage->state)->checkpoint);
}

void level_set_checkpoint(Stage *stage, Tile tile) {
    LevelState *state = stage->state;
    if (state->failed) return;
    state->checkpoint = tile;
    state->marking = true;
    stage_announce_at(stage, EVENT_CHECKPOINT, tile, ++state->checkpoints);
}

static bool exit_is_open(const Stage *stage) {
    for (const Thing *thing = NULL; (thing = things_next(stage, thing));)
        if (thing->kind->bars_exit && thing->kind->bars_exit(stage, thing)) return false;
    return stage->tally.done == stage->tally.total;
}

static void on_tile(Stage *stage, Tile tile, TileKind kind) {
    LevelState *state = stage->state;
    if (state->failed) return;
    if (kind == TILE_GOLD) {
        stage_take_coin(stage, tile);
    } else if (kind == TILE_KEY) {
        map_take_item(stage->space.map, tile);
        stage_announce_at(stage, EVENT_KEY, tile, ++stage->tally.done);
    } else if (kind == TILE_CHECKPOINT) {
        grid_set(&state->grid, tile.x, tile.y, TILE_CHECKPOINT_LIT);
        level_set_checkpoint(stage, tile);
    } else if (kind == TILE_EXIT && exit_is_open(stage)) {
        stage_win(stage);
    }
}

// The run goes on, so what belongs to it and not to the try is carried over.
static void try_again(Stage *stage) {
    LevelState *state = stage->state;
    const Stage run = *stage;
    Bookmark *bookmark = state->bookmark;
    bookmark_restore(bookmark);
    state->bookmark = bookmark;
    stage->tick = run.tick;
    stage->tilt = run.tilt;
    stage->events = run.events;
    stage->rehearsal = run.rehearsal;
    stage->invulnerable = run.invulnerable;
    stage->assists = run.assists;
    stage->tally.blows = run.tally.blows;
    stage->ball.held_ticks = 0;
    if (state->checkpoints > 0) {
        stage->tally.clock = run.tally.clock;
        stage->ball.safe_ticks = CHECKPOINT_SAFE_TICKS;
    }
    stage_put_ball(stage, place_centre(state->checkpoint));
}

static void after_tick(Stage *stage, Input input) {
    (void)input;
    LevelState *state = stage->state;
    if (stage->outcome != OUTCOME_PLAYING) return;
    if (state->marking) {
        bool failed = state->failed;
        state->marking = state->failed = false;
        bookmark_destroy(state->bookmark);
        state->bookmark = bookmark_create(stage->arena);
        state->failed = failed;
    }
    if (state->failed && stage->ball.held_ticks == 0) try_again(stage);
}

const Rules LEVEL_RULES = {.version = 1,
                           .state_size = sizeof(LevelState),
                           .accepts = accepts,
                           .start = start,
                           .stop = stop,
                           .harm = harm,
                           .after_fall = after_fall,
                           .on_tile = on_tile,
                           .after_tick = after_tick};
