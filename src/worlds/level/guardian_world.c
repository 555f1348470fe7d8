#include "worlds/level/guardian_world.h"

#include "base/embedded.h"
#include "things/guardians/crab.h"
#include "things/guardians/foundry.h"
#include "things/guardians/lighthouse.h"
#include "things/guardians/shade.h"
#include "things/guardians/wrecker.h"
#include "worlds/level/level_world.h"

static const ThingKind *const KINDS[GUARDIAN_COUNT] = {&WRECKER, &CRAB, &FOUNDRY, &LIGHTHOUSE,
                                                       &SHADE};

static const Option OPTIONS[] = {[GUARDIAN_RING] = {"ring", 1, GUARDIAN_COUNT, 1}};

typedef struct {
    LevelState level;
    ThingHandle guardian;
} Fight;

Thing *stage_guardian(const Stage *stage) {
    return thing_find(stage, ((const Fight *)stage->state)->guardian);
}

static void start(Stage *stage) {
    Fight *fight = stage->state;
    int index = guardian_ring(stage) - 1;
    const EmbeddedFile *arena = &embedded_arenas[index];
    level_lay(stage, (Bytes){arena->bytes, arena->size});

    Grid *grid = &fight->level.grid;
    int seat = 0;
    while (grid->cells[seat].item != TILE_EXIT) seat++;
    map_take_item(&grid->map, grid_tile(grid, seat));
    Vec2 spot = place_spot(place_centre(grid_tile(grid, seat)));
    fight->guardian = part_spawn(stage, KINDS[index], spot)->handle;
    fight->level.marking = true; // So that later tries find the guardian there.
    stage->tally.total = GUARDIAN_WOUNDS;
    stage_set_par(stage, fight->level.title.par_ticks);
}

static void stop(Stage *stage) {
    LEVEL_RULES.stop(stage);
}

// A phase that is won stays won: until the next begins, even a fall is free.
static void harm(Stage *stage, Vec2 direction) {
    if (guardian_is_fighting(guardian_of(stage_guardian(stage))))
        LEVEL_RULES.harm(stage, direction);
}

static Place after_fall(Stage *stage) {
    return LEVEL_RULES.after_fall(stage);
}

static void after_tick(Stage *stage, Input input) {
    const LevelState *level = stage->state;
    const Guardian *guardian = guardian_of(stage_guardian(stage));
    if (!level->failed) stage->tally.done = guardian->wounds;
    if (guardian->act == ACT_WAKE && guardian->ticks == 1 && guardian->phase > 0) {
        signal_hold(stage, guardian->phase, true);
        level_set_checkpoint(stage, level->checkpoint);
    }
    if (guardian_is_dead(guardian)) stage_win(stage);
    LEVEL_RULES.after_tick(stage, input);
}

static uint64_t hash(const Stage *stage, uint64_t hash) {
    const Guardian *guardian = guardian_of(stage_guardian(stage));
    return hash_point(hash, guardian->act, guardian->ticks);
}

const Rules GUARDIAN_RULES = {.version = 1,
                              .state_size = sizeof(Fight),
                              .options = OPTIONS,
                              .option_count = COUNT_OF(OPTIONS),
                              .start = start,
                              .stop = stop,
                              .harm = harm,
                              .after_fall = after_fall,
                              .after_tick = after_tick,
                              .hash = hash};
