#include "worlds/vault/vault.h"

#include "worlds/vault/gen/track.h"

enum {
    PENALTY_TICKS = 2 * TICKS_PER_SECOND, // For a spike or a fall.
    COIN_BONUS_TICKS = TICKS_PER_SECOND / 2,
};

// Par is the autopilot's pace round the safe lap. docs/vault.md says how the hands fare against it.
enum { PAR_TICKS_PER_AREA = 30, PAR_TICKS_PER_TURN = 12 };

// By difficulty, for bronze, silver and gold.
static const uint8_t MEDAL_PERCENT_OF_PAR[][3] = {{220, 130, 85}, {170, 130, 85}, {180, 135, 90}};

// Gold for each ring, by medal.
static const uint8_t PRIZES[] = {[MEDAL_BRONZE] = 10, [MEDAL_SILVER] = 40, [MEDAL_GOLD] = 100};

enum { OPTION_TUNNELS };
static const Option OPTIONS[] = {[OPTION_TUNNELS] = {"tunnels", 0, 100, 30}};

Tile vault_threshold(int room) {
    return area_middle(vault_start_area(room)).tile;
}

Place vault_border(int room) {
    return (Place){
        tile_toward(vault_threshold(room), vault_entry_heading(room), -AREA_TILES / 2, 0)};
}

static bool is_racetrack(const Setup *setup) {
    return setup->edition >= TRACK_EDITION;
}

static bool is_behind_gate(const Setup *setup) {
    return is_racetrack(setup) && setup->ring > 0;
}

static void lay_out(Vault *vault, const Setup *setup) {
    bool racetrack = is_racetrack(setup);
    int difficulty = setup_difficulty(setup);
    vault_plan(&vault->plan, setup->seed, setup->options[OPTION_TUNNELS], racetrack);
    vault_cut_tiles(&vault->grid, &vault->plan, setup->seed, !racetrack);
    if (racetrack)
        vault_lay_track(&vault->grid, &vault->plan,
                        &(TrackDef){setup->seed, difficulty, setup->ring});
    else
        vault_set_spikes(&vault->grid, &vault->plan, setup->seed, difficulty);
    vault_lay_gold(&vault->grid, &vault->plan, setup->seed);
}

static void start(Stage *stage) {
    Vault *vault = stage->state;
    lay_out(vault, &stage->setup);
    vault->restart = vault_start_area(0);
    stage_begin(stage, &vault->grid.map, area_middle(vault->restart));
    stage->bounds = (Bounds){0, 0, VAULT_TILES, VAULT_TILES};
    stage->tally = (Tally){.total = VAULT_ROOMS};
    int par =
        vault->plan.route_areas * PAR_TICKS_PER_AREA + vault->plan.route_turns * PAR_TICKS_PER_TURN;
    if (is_racetrack(&stage->setup))
        tally_set_medals(&stage->tally, par,
                         MEDAL_PERCENT_OF_PAR[setup_difficulty(&stage->setup) - 1]);
    else
        stage_set_par(stage, par);
}

static void stop(Stage *stage) {
    grid_free(&((Vault *)stage->state)->grid);
}

static void harm(Stage *stage, Vec2 direction) {
    if (!stage_stagger(stage, direction)) return;
    stage->tally.clock += PENALTY_TICKS;
    events_add(&stage->events, (Event){EVENT_HURT, stage->ball.mover.place, direction});
}

static Place after_fall(Stage *stage) {
    return area_middle(((const Vault *)stage->state)->restart);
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

// A ball that falls must be able to take a run at the same place again.
static void note_restart(Vault *vault, const Mover *ball) {
    Tile area = area_of(ball->place.tile);
    TileKind middle = map_layers(&vault->grid.map, area_middle(area).tile).floor;
    if (mover_is_grounded(ball) && !vault_area(vault, area)->short_cut &&
        !TILE_KINDS[middle].surface.gap)
        vault->restart = area;
}

static void finish(Stage *stage) {
    if (is_behind_gate(&stage->setup)) {
        int prize = PRIZES[tally_medal(&stage->tally)] * stage->setup.ring;
        stage->tally.gold += prize;
        stage_cue(stage, stage->ball.mover.place, "medal", CUE_ON, (float)prize);
    }
    stage_win(stage);
}

static void after_tick(Stage *stage, Input input) {
    (void)input;
    Vault *vault = stage->state;
    Tally *tally = &stage->tally;
    if (is_behind_gate(&stage->setup) && tally_medal(tally) == MEDAL_NONE) {
        stage->outcome = OUTCOME_LOST;
        stage_announce(stage, EVENT_DEATH, 0);
        return;
    }
    note_restart(vault, &stage->ball.mover);
    int from = vault->room;
    vault->room = room_at(stage->ball.mover.place.tile);
    if (from != tally->done || vault->room != (from + 1) % VAULT_ROOMS) return;
    if (++tally->done == VAULT_ROOMS)
        finish(stage);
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
                           .after_fall = after_fall,
                           .on_tile = on_tile,
                           .after_tick = after_tick};
