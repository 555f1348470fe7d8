#include "worlds/well/well.h"

#include "base/memory.h"
#include "base/random.h"

#define LEAVING_SPEED 1.0F    // Tiles a second. A contact that parts faster is over.
#define SHOT_HALF_WIDTH 0.36F // Tiles. It breaks both blocks under a ball that straddles them.

enum {
    LEVELS_PER_DIFFICULTY = 2, // Each shaft adds one more.
    SHOTS = 8,
    SHOTS_PER_PERK = 2,
    NEAR_ROWS = 24, // Farther than any screen shows.
    GOLD_PER_COMBO_KILL = 2,
    BLOCK_GOLD_PERCENT = 25,
};

static const Option OPTIONS[] = {
    [WELL_OPTION_DENSITY] = {"density", 0, 30, 16},
    [WELL_OPTION_SHAFTS] = {"shafts", 1, 30, 3},
};

static void report(Stage *stage, EventKind kind, Vec2 at, Vec2 direction, int amount) {
    Place place =
        place_move(stage->space.map, stage->ball.mover.place, vec2_sub(at, well_ball(stage)));
    events_add(&stage->events, (Event){kind, place, direction, (float)amount});
}

static void find_near_foes(Well *well, int row) {
    while (well->near > well->foes && well->near[-1].home >= row - NEAR_ROWS) well->near--;
    while (well->near < well->foes_end && well->near->home < row - NEAR_ROWS) well->near++;
    well->near_end = well->near;
    while (well->near_end < well->foes_end && well->near_end->home <= row + NEAR_ROWS)
        well->near_end++;
}

static void start(Stage *stage) {
    Well *well = stage->state;
    const Setup *setup = &stage->setup;
    int shafts = setup->options[WELL_OPTION_SHAFTS];
    well_dig(&well->grid, setup->seed, shafts, setup->options[WELL_OPTION_DENSITY]);
    well->foes = memory_take((size_t)shafts * FOES_PER_SHAFT, sizeof(Foe));
    well->foes_end = well->near = well->foes;
    for (int shaft = 0; shaft < shafts; shaft++) {
        int level = int_max(setup->difficulty - 1, 0) * LEVELS_PER_DIFFICULTY + shaft;
        well->foes_end += foes_spawn(well->foes_end, &well->grid, setup->seed, shaft, level);
    }
    find_near_foes(well, WELL_LANTERN_ROW);

    stage->bounds = well_shaft_bounds(0);
    stage->tally.total = shafts;
    stage->tally.shots = stage->tally.shots_max =
        SHOTS + SHOTS_PER_PERK * setup->perks.level[PERK_SHOTS];
    stage_begin(stage, &well->grid.map, place_centre(well_lantern(0)));
}

static void stop(Stage *stage) {
    Well *well = stage->state;
    grid_free(&well->grid);
    free(well->foes);
}

static Vec2 before_physics(Stage *stage, Input input) {
    Well *well = stage->state;
    Vec2 velocity = ball_velocity(&stage->ball);
    Action action = well_handle(&well->trigger, &velocity, input, stage->tally.shots > 0);
    ball_set_velocity(&stage->ball, velocity);

    Vec2 ball = well_ball(stage);
    Vec2 underside = {ball.x, ball.y + BALL_RADIUS};
    if (action == ACTION_JUMP) report(stage, EVENT_JUMP, underside, vec2(0, 0), 0);
    if (action == ACTION_FIRE) {
        stage->tally.shots--;
        well->shots[well->shots_fired++ % WELL_MAX_SHOTS] = (Shot){ball, WELL_SHOT_TICKS};
        report(stage, EVENT_SHOT, underside, vec2(0, 1), stage->tally.shots);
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

static void wound_foe(Stage *stage, Foe *foe, int damage) {
    if (!foe_wound(foe, damage)) return;
    Tally *tally = &stage->tally;
    tally->gold++;
    tally->best_combo = int_max(tally->best_combo, ++tally->combo);
    report(stage, EVENT_KILL, foe->at, vec2(0, 0), tally->combo);
}

static void stomp(Stage *stage, Foe *foe) {
    Vec2 velocity = ball_velocity(&stage->ball);
    well_rebound(&((Well *)stage->state)->trigger, &velocity);
    ball_set_velocity(&stage->ball, velocity);
    report(stage, EVENT_STOMP, foe->at, vec2(0, -1), 0);
    wound_foe(stage, foe, foe->health);
    reload(stage);
}

static void move_foes(Stage *stage) {
    Well *well = stage->state;
    Vec2 ball = well_ball(stage);
    Vec2 velocity = ball_velocity(&stage->ball);
    find_near_foes(well, stage->ball.mover.place.tile.y);
    for (Foe *foe = well->near; foe < well->near_end; foe++) {
        foe_move(foe, &well->grid, ball);
        Meeting meeting = foe_meet(foe, ball, velocity, 0);
        if (meeting == MEETING_STOMP) stomp(stage, foe);
        if (meeting != MEETING_HARM || stage->ball.safe_ticks > 0) continue;
        // A foe is spent by its blow, so that one mistake costs one heart.
        stage_wound(stage, vec2_unit(vec2_sub(ball, foe->at)));
        foe_wound(foe, foe->health);
    }
}

static bool break_block(Stage *stage, float across, int y) {
    Well *well = stage->state;
    int x = (int)floorf(across);
    if (grid_get(&well->grid, x, y) != TILE_BLOCK) return false;
    Random random = random_stream(stage->setup.seed, x, y, "well block");
    grid_set(&well->grid, x, y,
             random_percent(&random, BLOCK_GOLD_PERCENT) ? TILE_GOLD : TILE_FLOOR);
    mover_refresh(&stage->ball.mover, &stage->space);
    stage_announce_at(stage, EVENT_BREAK, (Tile){x, y, 0}, 0);
    return true;
}

// Whether a shot at `at` has met something, which it then harms.
static bool strike(Stage *stage, Vec2 at) {
    Well *well = stage->state;
    for (Foe *foe = well->near; foe < well->near_end; foe++) {
        if (foe->health == 0 || vec2_length(vec2_sub(foe->at, at)) > WELL_SHOT_REACH) continue;
        wound_foe(stage, foe, 1);
        return true;
    }
    bool left = break_block(stage, at.x - SHOT_HALF_WIDTH, (int)at.y);
    bool right = break_block(stage, at.x + SHOT_HALF_WIDTH, (int)at.y);
    return left || right || grid_get(&well->grid, (int)at.x, (int)at.y) == TILE_WALL;
}

static void move_shots(Stage *stage) {
    Well *well = stage->state;
    for (Shot *shot = well->shots; shot < well->shots + WELL_MAX_SHOTS; shot++) {
        if (shot->ticks == 0 || --shot->ticks == 0 || shot->struck) continue;
        shot->at.y += WELL_SHOT_SPEED * TICK_SECONDS;
        if (strike(stage, shot->at)) *shot = (Shot){shot->at, WELL_SPLASH_TICKS, true};
    }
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
    move_shots(stage);
    move_foes(stage);
}

static uint64_t hash(const Stage *stage, uint64_t hash) {
    const Well *well = stage->state;
    for (const Foe *foe = well->near; foe < well->near_end; foe++)
        hash = hash_vec2(hash_mix(hash, (uint32_t)foe->health), foe->at);
    return hash;
}

const Rules WELL_RULES = {.state_size = sizeof(Well),
                          .options = OPTIONS,
                          .option_count = COUNT_OF(OPTIONS),
                          .start = start,
                          .stop = stop,
                          .before_physics = before_physics,
                          .touch = touch,
                          .on_tile = on_tile,
                          .after_tick = after_tick,
                          .hash = hash};
