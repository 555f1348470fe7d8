#include "worlds/well/well.h"

#include "things/shot.h"
#include "worlds/well/gen/population.h"

#define LEAVING_SPEED 1.0F // Tiles a second. A contact that parts faster is over.

enum {
    LEVELS_PER_DIFFICULTY = 2, // Each shaft adds one more.
    SHOTS = 8,
    SHOTS_PER_CHARM = 2,
    NEAR_ROWS = 24, // Farther than any screen shows.
    GOLD_PER_COMBO_KILL = 2,
};

static const Option OPTIONS[] = {
    [WELL_OPTION_DENSITY] = {"density", 0, 30, 16},
    [WELL_OPTION_SHAFTS] = {"shafts", 1, 30, 3},
};

// The foes are in the pool only while the ball is near the rows where they began.
static void stream_foes(Stage *stage) {
    Well *well = stage->state;
    int row = stage->ball.mover.place.tile.y;
    while (well->next_foe < well->foe_count &&
           well->foes[well->next_foe].at.tile.y <= row + NEAR_ROWS)
        thing_spawn(stage, &well->foes[well->next_foe++]);
    for (Thing *thing = NULL; (thing = things_next(stage, thing));)
        if (thing->def.at.tile.y < row - NEAR_ROWS) thing_remove(thing);
}

static void start(Stage *stage) {
    Well *well = stage->state;
    const Setup *setup = &stage->setup;
    int shafts = setup->options[WELL_OPTION_SHAFTS];
    well_dig(&well->grid, setup->seed, shafts, setup->options[WELL_OPTION_DENSITY]);
    well->foes = arena_take((size_t)shafts * FOES_PER_SHAFT, sizeof(ThingDef));
    for (int shaft = 0; shaft < shafts; shaft++) {
        int level = int_max(setup->difficulty - 1, 0) * LEVELS_PER_DIFFICULTY + shaft;
        well->foe_count +=
            well_populate(well->foes + well->foe_count, &well->grid, setup->seed, shaft, level);
    }

    stage->bounds = well_shaft_bounds(0);
    stage->tally.total = shafts;
    stage->tally.shots = stage->tally.shots_max =
        SHOTS + SHOTS_PER_CHARM * setup->loadout.level[CHARM_SHOTS];
    stage_begin(stage, &well->grid.map, place_centre(well_lantern(0)));
    stream_foes(stage);
}

static void stop(Stage *stage) {
    Well *well = stage->state;
    grid_free(&well->grid);
    arena_release(well->foes);
}

static Vec2 before_physics(Stage *stage, Input input) {
    Well *well = stage->state;
    Vec2 velocity = ball_velocity(&stage->ball);
    Action action = well_handle(&well->trigger, &velocity, input, stage->tally.shots > 0);
    ball_set_velocity(&stage->ball, vec2_scale(velocity, 1 / (1 + BALL_DRAG * TICK_SECONDS)));

    Place underside = stage->ball.mover.place;
    underside.offset.y += BALL_RADIUS;
    if (action == ACTION_JUMP) events_add(&stage->events, (Event){EVENT_JUMP, underside});
    if (action == ACTION_FIRE) {
        thing_spawn(stage, &(ThingDef){&SHOT, stage->ball.mover.place, SIDE_SOUTH});
        events_add(&stage->events,
                   (Event){EVENT_SHOT, underside, {0, 1}, (float)--stage->tally.shots});
    }
    return vec2(0, WELL_GRAVITY);
}

static void reload(Stage *stage) {
    if (stage->tally.shots < stage->tally.shots_max) stage_announce(stage, EVENT_RELOAD, 0);
    stage->tally.shots = stage->tally.shots_max;
}

static void end_combo(Stage *stage) {
    Tally *tally = &stage->tally;
    if (tally->combo >= WELL_PAYING_COMBO) {
        tally->gold += tally->combo * GOLD_PER_COMBO_KILL;
        stage_announce(stage, EVENT_COMBO, tally->combo);
    }
    if (tally->combo >= WELL_HEALING_COMBO) stage_heal(stage, 1);
    tally->combo = 0;
}

static void touch(Stage *stage, const Touch *touch, float impact) {
    if (impact < -LEAVING_SPEED) return;
    // Here the ball lands dead: after a bounce, a press meant as a jump would fire.
    Vec2 velocity = ball_velocity(&stage->ball);
    float rebound = float_max(vec2_dot(velocity, touch->normal), 0);
    ball_set_velocity(&stage->ball, vec2_move(velocity, touch->normal, -rebound));
    if (touch->normal.y > -WELL_GROUND_SLOPE) return;
    well_find_footing(&((Well *)stage->state)->trigger);
    reload(stage);
    end_combo(stage);
}

static void on_tile(Stage *stage, Tile tile, TileKind kind) {
    if (kind == TILE_GOLD) {
        stage_take_coin(stage, tile);
    } else if (kind == TILE_EXIT) {
        end_combo(stage);
        stage->tally.done = stage->tally.total;
        stage_win(stage);
    }
}

static void kill(Stage *stage, Thing *foe) {
    Tally *tally = &stage->tally;
    tally->gold++;
    tally->best_combo = int_max(tally->best_combo, ++tally->combo);
    events_add(&stage->events,
               (Event){EVENT_KILL, foe->mover.place, .amount = (float)tally->combo});
}

static void stomp(Stage *stage, Thing *foe) {
    Vec2 velocity = ball_velocity(&stage->ball);
    well_rebound(&((Well *)stage->state)->trigger, &velocity);
    ball_set_velocity(&stage->ball, velocity);
    events_add(&stage->events, (Event){EVENT_STOMP, foe->mover.place, {0, -1}});
    reload(stage);
}

// Falling through a landing's funnel ends a shaft, and its lantern restores every heart.
static void pass_landing(Stage *stage) {
    Well *well = stage->state;
    Tally *tally = &stage->tally;
    Tile lantern = well_lantern(tally->done + 1);
    if (tally->done + 1 >= tally->total || stage->ball.mover.place.tile.y < lantern.y - 1) return;
    grid_set(&well->grid, lantern.x, lantern.y, TILE_LANTERN_LIT);
    stage_announce(stage, EVENT_CHECKPOINT, ++tally->done);
    stage_heal(stage, tally->hearts_max);
}

static void after_tick(Stage *stage, Input input) {
    (void)input;
    pass_landing(stage);
    stream_foes(stage);
}

const Rules WELL_RULES = {.version = 2,
                          .state_size = sizeof(Well),
                          .options = OPTIONS,
                          .option_count = COUNT_OF(OPTIONS),
                          .start = start,
                          .stop = stop,
                          .before_physics = before_physics,
                          .touch = touch,
                          .on_tile = on_tile,
                          .after_tick = after_tick,
                          .stomp = stomp,
                          .kill = kill};
