#include "sim/stage.h"

#include "base/hash.h"
#include "base/memory.h"
#include "sim/contact.h"

static const uint8_t MEDAL_PERCENT_OF_PAR[] = {250, 180, 130}; // Bronze, silver and gold.
enum { MEDAL_ROUNDING_TICKS = TICKS_PER_SECOND / 2 };

Setup setup_usual(const Rules *rules, uint64_t seed) {
    Setup setup = {.seed = seed, .templates = templates_built_in()};
    for (int i = 0; i < rules->option_count; i++) setup.options[i] = rules->options[i].usual;
    return setup;
}

Stage *stage_create(const Rules *rules, const Setup *setup) {
    Stage *stage = memory_take(1, sizeof(Stage));
    stage->rules = rules;
    stage->setup = *setup;
    stage->state = memory_take(1, rules->state_size);
    rules->start(stage);
    return stage;
}

void stage_destroy(Stage *stage) {
    while (stage) {
        Stage *inner = stage->inner;
        if (stage->rules->stop) stage->rules->stop(stage);
        physics_destroy(stage->space.physics);
        free(stage->state);
        free(stage);
        stage = inner;
    }
}

void stage_begin(Stage *stage, TileMap *map, Place ball) {
    stage->space = (Space){physics_create(), map, {ball.tile.x, ball.tile.y, 0}};
    ball_create(&stage->ball, &stage->space, ball);
    const Perks *perks = &stage->setup.perks;
    stage->tally.hearts = stage->tally.hearts_max = STARTING_HEARTS + perks->level[PERK_HEART];
    stage->tally.shields = perks->level[PERK_SHIELD];
}

static void move_ball(Stage *stage, Input input) {
    Ball *ball = &stage->ball;
    const Rules *rules = stage->rules;
    if (ball->held_ticks > 0) input.button = false;
    Vec2 gravity = rules->before_physics ? rules->before_physics(stage, input)
                                         : ball_roll(ball, input, &stage->setup.perks);
    Vec2 velocity = ball_velocity(ball);
    physics_step(stage->space.physics, gravity, TICK_SECONDS);

    if (ball->held_ticks > 0) {
        ball->held_ticks--;
        mover_put(&ball->mover, &stage->space, ball->mover.place);
        return;
    }
    if (ball->safe_ticks > 0) ball->safe_ticks--;
    contact_resolve(stage, velocity);
    space_centre_on(&stage->space, ball->mover.place.tile);
}

// NOLINTNEXTLINE(misc-no-recursion): stages nest two deep at most.
void stage_tick(Stage *stage, Input input) {
    stage->events.count = 0;
    stage->tilt = input_tilt(input);
    stage->tick++;
    if (stage->inner) stage_tick(stage->inner, input);
    if (stage->outcome != OUTCOME_PLAYING) {
        stage->ball.mover.moved = vec2(0, 0);
        return;
    }
    stage->tally.clock++;
    if (!stage->inner) move_ball(stage, input);
    if (stage->rules->after_tick) stage->rules->after_tick(stage, input);
}

uint64_t stage_hash(const Stage *stage) {
    uint64_t hash = 0;
    for (; stage; stage = stage->inner) {
        hash = hash_point(hash, (int32_t)stage->tick, (int32_t)stage->outcome);
        hash = hash_bytes(hash, &stage->tally, sizeof stage->tally);
        if (stage->space.physics) {
            Place place = stage->ball.mover.place;
            hash =
                hash_point(hash_mix(hash, (uint32_t)place.tile.node), place.tile.x, place.tile.y);
            hash = hash_vec2(hash_vec2(hash, place.offset), ball_velocity(&stage->ball));
        }
        if (stage->rules->hash) hash = stage->rules->hash(stage, hash);
    }
    return hash;
}

Stage *stage_active(Stage *stage) {
    while (stage->inner) stage = stage->inner;
    return stage;
}

Medal tally_medal(const Tally *tally) {
    Medal medal = MEDAL_NONE;
    while (medal < MEDAL_GOLD && tally->medal_ticks[medal] > 0 &&
           tally->clock <= tally->medal_ticks[medal])
        medal++;
    return medal;
}

void stage_set_par(Stage *stage, int ticks) {
    for (int i = 0; i < COUNT_OF(MEDAL_PERCENT_OF_PAR); i++) {
        int allowed = ticks * MEDAL_PERCENT_OF_PAR[i] / 100;
        stage->tally.medal_ticks[i] = allowed - allowed % MEDAL_ROUNDING_TICKS;
    }
}

void stage_announce(Stage *stage, EventKind kind, int amount) {
    events_add(&stage->events, (Event){kind, stage->ball.mover.place, .amount = (float)amount});
}

void stage_announce_at(Stage *stage, EventKind kind, Tile tile, int amount) {
    events_add(&stage->events, (Event){kind, place_centre(tile), .amount = (float)amount});
}

void stage_put_ball(Stage *stage, Place place) {
    space_centre_on(&stage->space, place.tile);
    mover_put(&stage->ball.mover, &stage->space, place);
    stage_announce(stage, EVENT_ARRIVE, 0);
}

bool stage_stagger(Stage *stage, Vec2 direction) {
    Ball *ball = &stage->ball;
    if (ball->safe_ticks > 0 || stage->outcome != OUTCOME_PLAYING) return false;
    ball->safe_ticks = BALL_SAFE_TICKS;
    ball_throw(ball, direction, BALL_KNOCKBACK);
    stage->tally.blows++;
    return true;
}

void stage_wound(Stage *stage, Vec2 direction) {
    if (!stage_stagger(stage, direction)) return;
    Tally *tally = &stage->tally;
    Place at = stage->ball.mover.place;
    if (tally->shields > 0) {
        tally->shields--;
        events_add(&stage->events, (Event){EVENT_SHIELD, at, direction});
        return;
    }
    events_add(&stage->events, (Event){EVENT_HURT, at, direction, 1});
    if (--tally->hearts > 0) return;
    stage->outcome = OUTCOME_LOST;
    stage_announce(stage, EVENT_DEATH, 0);
}

void stage_heal(Stage *stage, int hearts) {
    hearts = int_min(hearts, stage->tally.hearts_max - stage->tally.hearts);
    stage->tally.hearts += hearts;
    if (hearts > 0) stage_announce(stage, EVENT_HEAL, hearts);
}

void stage_take_coin(Stage *stage, Tile tile) {
    map_take_item(stage->space.map, tile);
    stage->tally.gold++;
    stage_announce_at(stage, EVENT_GOLD, tile, 1);
}

void stage_win(Stage *stage) {
    if (stage->outcome != OUTCOME_PLAYING) return;
    stage->outcome = OUTCOME_WON;
    stage_announce(stage, EVENT_WIN, 0);
}

void stage_open_inner(Stage *stage, const Rules *rules, const Setup *setup) {
    stage_close_inner(stage);
    stage->inner = stage_create(rules, setup);
    stage_announce(stage->inner, EVENT_ARRIVE, 0);
}

void stage_close_inner(Stage *stage) {
    stage_destroy(stage->inner);
    stage->inner = NULL;
}
