#include "worlds/vault/vault.h"

enum {
    SPIKE_PENALTY_TICKS = 2 * TICKS_PER_SECOND,
    COIN_BONUS_TICKS = TICKS_PER_SECOND / 2,
};

// Par is the autopilot's pace, and a little for each turn, which it cuts for nothing and a hand
// cannot. docs/vault.md has the fit.
enum { PAR_TICKS_PER_AREA = 30, PAR_TICKS_PER_TURN = 12 };

enum { OPTION_TUNNELS };
static const Option OPTIONS[] = {[OPTION_TUNNELS] = {"tunnels", 0, 100, 30}};

Tile vault_threshold(int room) {
    Tile area = vault_start_area(room);
    return (Tile){area.x * AREA_TILES + AREA_TILES / 2, area.y * AREA_TILES + AREA_TILES / 2, 0};
}

Place vault_border(int room) {
    return (Place){
        tile_toward(vault_threshold(room), vault_entry_heading(room), -AREA_TILES / 2, 0)};
}

static void start(Stage *stage) {
    Vault *vault = stage->state;
    const Setup *setup = &stage->setup;
    vault_plan(&vault->plan, setup->seed, setup->options[OPTION_TUNNELS]);

    vault_cut_tiles(&vault->grid, &vault->plan, setup->seed);
    stage_begin(stage, &vault->grid.map, (Place){vault_threshold(0)});
    vault_set_spikes(&vault->grid, &vault->plan, setup->seed, setup_difficulty(setup));
    vault_lay_gold(&vault->grid, &vault->plan, setup->seed);

    stage->bounds = (Bounds){0, 0, VAULT_TILES, VAULT_TILES};
    stage->tally = (Tally){.total = VAULT_ROOMS};
    stage_set_par(stage, vault->plan.route_areas * PAR_TICKS_PER_AREA +
                             vault->plan.route_turns * PAR_TICKS_PER_TURN);
}

static void stop(Stage *stage) {
    grid_free(&((Vault *)stage->state)->grid);
}

static void harm(Stage *stage, Vec2 direction) {
    if (!stage_stagger(stage, direction)) return;
    stage->tally.clock += SPIKE_PENALTY_TICKS;
    events_add(&stage->events, (Event){EVENT_HURT, stage->ball.mover.place, direction});
}

static void on_tile(Stage *stage, Tile tile, TileKind kind) {
    if (kind != TILE_GOLD) return;
    stage_take_coin(stage, tile);
    stage->tally.clock = int_max(stage->tally.clock - COIN_BONUS_TICKS, 0);
}

static int room_at(Tile tile) {
    bool east = tile.x >= VAULT_TILES / 2;
    return tile.y < VAULT_TILES / 2 ? east : 3 - east;
}

static void after_tick(Stage *stage, Input input) {
    (void)input;
    Vault *vault = stage->state;
    Tally *tally = &stage->tally;
    int from = vault->room;
    vault->room = room_at(stage->ball.mover.place.tile);
    if (from != tally->done || vault->room != (from + 1) % VAULT_ROOMS) return;
    if (++tally->done == VAULT_ROOMS)
        stage_win(stage);
    else
        stage_announce(stage, EVENT_CHECKPOINT, tally->done);
}

const Rules VAULT_RULES = {.version = 2,
                           .state_size = sizeof(Vault),
                           .options = OPTIONS,
                           .option_count = COUNT_OF(OPTIONS),
                           .start = start,
                           .stop = stop,
                           .harm = harm,
                           .on_tile = on_tile,
                           .after_tick = after_tick};
