#include "worlds/daily/daily.h"

#include "base/hash.h"
#include "worlds/caverns/caverns.h"
#include "worlds/daily/gauntlet.h"
#include "worlds/daily/twist.h"
#include "worlds/labyrinth/dash.h"
#include "worlds/level/level_world.h"
#include "worlds/vault/vault.h"
#include "worlds/well/well.h"

enum { INTERVAL_TICKS = 50 }; // Between legs.
enum { TWIST_EDITION = 2 };

typedef struct {
    const Rules *rules;
    int difficulty;
    int option;
    int32_t value;   // If not 0, it takes the place of that option's usual one.
    int par_seconds; // For a world that has no medals of its own.
    int edition;     // That brought it, if not the first.
    bool plain;      // The twist does not apply.
} Leg;

static const Leg LEGS[] = {
    {&DASH_RULES, 2, .par_seconds = 18},
    {&VAULT_RULES, 2},
    {&CAVERN_RULES, 1, CAVERN_NODES, 36},
    {&WELL_RULES, 2, WELL_OPTION_SHAFTS, 1, .par_seconds = 24, .plain = true},
    {&LEVEL_RULES, .par_seconds = 9, .edition = 2},
};

typedef struct {
    Tally finished; // The sum of the legs and attempts that are over.
    int restart_ticks, interval_ticks;
    char gauntlet[GAUNTLET_SIZE];
} Daily;

static void open_leg(Stage *stage) {
    Daily *daily = stage->state;
    const Leg *leg = &LEGS[stage->tally.done];
    Setup setup = setup_within(&stage->setup, leg->rules,
                               hash_mix(stage->setup.seed, (uint64_t)stage->tally.done));
    setup.difficulty = stage->setup.difficulty ? stage->setup.difficulty : leg->difficulty;
    if (leg->value) setup.options[leg->option] = leg->value;
    if (setup.edition >= TWIST_EDITION && !leg->plain)
        setup.loadout = TWIST_LOADOUTS[twist_of_seed(stage->setup.seed)];
    if (leg->rules == &LEVEL_RULES) setup.level = gauntlet_write(daily->gauntlet, setup.seed);
    stage_open_inner(stage, leg->rules, &setup);
    // A level puts its clock back at each new try, unless it has a checkpoint.
    if (leg->rules == &LEVEL_RULES)
        level_set_checkpoint(stage->inner, stage->inner->ball.mover.place.tile);
    daily->finished = stage->tally;
}

static void start(Stage *stage) {
    for (int i = 0; i < COUNT_OF(LEGS); i++)
        stage->tally.total += LEGS[i].edition <= stage->setup.edition;
    open_leg(stage);
}

// The leg's own clock counts, with its penalties and bonuses. It stops between legs.
static void add_up(Stage *stage) {
    const Tally *finished = &((Daily *)stage->state)->finished;
    const Tally *leg = &stage->inner->tally;
    Tally *tally = &stage->tally;
    tally->clock = finished->clock + leg->clock;
    tally->blows = finished->blows + leg->blows;
    tally->best_combo = int_max(finished->best_combo, leg->best_combo);
    tally->gold = finished->gold + (stage->inner->outcome == OUTCOME_WON ? leg->gold : 0);
}

// The time for each medal is the sum of the legs' times for it.
static void finish_leg(Stage *stage) {
    Tally *tally = &stage->tally;
    Tally leg = stage->inner->tally;
    if (!leg.medal_ticks[0]) tally_set_par(&leg, LEGS[tally->done].par_seconds * TICKS_PER_SECOND);
    for (int i = 0; i < COUNT_OF(leg.medal_ticks); i++) tally->medal_ticks[i] += leg.medal_ticks[i];
    tally->done++;
}

static void after_tick(Stage *stage, Input input) {
    (void)input;
    Daily *daily = stage->state;
    Stage *leg = stage->inner;
    add_up(stage);
    if (daily->restart_ticks > 0) {
        if (--daily->restart_ticks == 0) open_leg(stage);
    } else if (leg->outcome == OUTCOME_LOST) {
        leg->outcome = OUTCOME_PLAYING;
        leg->ball.held_ticks = daily->restart_ticks = BALL_DEATH_TICKS;
    } else if (leg->outcome == OUTCOME_WON && stage->tally.done + 1 == stage->tally.total) {
        finish_leg(stage);
        stage_win(stage);
    } else if (leg->outcome == OUTCOME_WON && ++daily->interval_ticks == INTERVAL_TICKS) {
        daily->interval_ticks = 0;
        finish_leg(stage);
        open_leg(stage);
        stage_announce(stage->inner, EVENT_CHECKPOINT, stage->tally.done);
    }
}

const Rules DAILY_RULES = {.version = 2,
                           .templates_hash = templates_edition_hash,
                           .state_size = sizeof(Daily),
                           .start = start,
                           .after_tick = after_tick};
