#include "sim/stage.h"

#include <assert.h>

#include "base/hash.h"
#include "sim/charms.h"
#include "sim/contact.h"
#include "sim/surface.h"
#include "sim/things_tick.h"
#include "sim/validate.h"

static const uint8_t MEDAL_PERCENT_OF_PAR[] = {250, 180, 130}; // Bronze, silver and gold.
enum { MEDAL_ROUNDING_TICKS = TICKS_PER_SECOND / 2 };

// However many things clatter, there is room left to say that the ball was hurt.
enum { MOST_CUES = EVENTS_PER_TICK / 2, EARSHOT_TILES = 18 };

Setup setup_usual(const Rules *rules, uint64_t seed) {
    Setup setup = {.seed = seed, .edition = EDITION};
    for (int i = 0; i < rules->option_count; i++) setup.options[i] = rules->options[i].usual;
    return setup;
}

Setup setup_within(const Setup *outer, const Rules *rules, uint64_t seed) {
    Setup setup = setup_usual(rules, seed);
    setup.edition = outer->edition;
    setup.templates = outer->templates;
    return setup;
}

// A stage that is made by another has its arena within the other's.
Stage *stage_create(const Rules *rules, const Setup *setup) {
    Arena *outer = arena_current();
    Arena *arena = outer ? arena_create_within(outer) : arena_create();
    arena_enter(arena);
    Stage *stage = arena_take(1, sizeof(Stage));
    stage->arena = arena;
    stage->rules = rules;
    stage->setup = *setup;
    stage->state = arena_take(1, rules->state_size);
    rules->start(stage);
    arena_enter(outer);
    return stage;
}

// NOLINTNEXTLINE(misc-no-recursion): stages nest two deep at most.
void stage_destroy(Stage *stage) {
    if (!stage) return;
    stage_destroy(stage->inner);
    things_sweep(stage, true);
    if (stage->rules->stop) stage->rules->stop(stage);
    physics_destroy(stage->space.physics);
    Arena *arena = stage->arena;
    arena_release(stage->state);
    arena_release(stage);
    arena_destroy(arena);
}

void stage_begin(Stage *stage, TileMap *map, Place ball) {
    Arena *outer = arena_enter(stage->arena);
    stage->space =
        (Space){physics_create(contact_allows, stage), map, .origin = {ball.tile.x, ball.tile.y}};
    arena_enter(outer);
    // A world with a handling of its own has the plain ball's body.
    const Loadout *loadout = &stage->setup.loadout;
    ball_create(&stage->ball, &stage->space, stage->rules->before_physics ? &(Loadout){0} : loadout,
                ball);
    stage->tally.hearts = stage->tally.hearts_max = loadout_hearts(loadout);
    stage->tally.shields = loadout->level[CHARM_SHIELD];
}

void stage_refit(Stage *stage, const Loadout *loadout) {
    Tally *tally = &stage->tally;
    Loadout *old = &stage->setup.loadout;
    int hearts = loadout_hearts(loadout);
    int shields = loadout->level[CHARM_SHIELD];
    tally->hearts = int_clamp(tally->hearts + hearts - tally->hearts_max, 1, hearts);
    tally->hearts_max = hearts;
    tally->shields = int_clamp(tally->shields + shields - old->level[CHARM_SHIELD], 0, shields);
    *old = *loadout;
    Arena *outer = arena_enter(stage->arena);
    ball_refit(&stage->ball, &stage->space, loadout);
    arena_enter(outer);
}

// Returns gravity.
static Vec2 set_velocities(Stage *stage, Input input) {
    Ball *ball = &stage->ball;
    ball->button_taken = false;
    ball->deeds = 0;
    for (Mover *mover = &ball->mover; mover; mover = mover->next) {
        mover->push = vec2(0, 0);
        mover->carried = false;
    }
    things_before_physics(stage);

    Vec2 gravity = stage->rules->before_physics
                       ? stage->rules->before_physics(stage, input)
                       : ball_roll(ball, &stage->space, input, &stage->setup.loadout);
    for (Mover *mover = &ball->mover; mover; mover = mover->next) {
        if (mover != &ball->mover) surface_roll(mover, &stage->space, gravity, 0);
        mover->velocity = body_velocity(mover->body);
    }
    return gravity;
}

static void simulate(Stage *stage, Input input) {
    Ball *ball = &stage->ball;
    stage->button = input.button = input.button && ball->held_ticks == 0;
    physics_step(stage->space.physics, set_velocities(stage, input), TICK_SECONDS);

    if (ball->held_ticks > 0) {
        ball->held_ticks--;
        float height = ball->mover.height;
        mover_put(&ball->mover, &stage->space, ball->mover.place);
        ball->mover.height = height;
    } else {
        if (ball->safe_ticks > 0) ball->safe_ticks--;
        const Mover before = ball->mover;
        contact_resolve(stage, &ball->mover);
        charms_after_physics(stage, &before);
    }
    for (Mover *mover = ball->mover.next, *next; mover; mover = next) {
        next = mover->next;
        if (mover->body) contact_resolve(stage, mover);
    }
    space_centre_on(&stage->space, ball->mover.place.tile);
    floor_changes_tick(stage);
    things_after_physics(stage);
}

static void halt(Stage *stage) {
    stage->ball.mover.moved = vec2(0, 0);
    for (Thing *thing = NULL; (thing = things_next(stage, thing));) thing->mover.moved = vec2(0, 0);
}

// NOLINTNEXTLINE(misc-no-recursion): stages nest two deep at most.
void stage_tick(Stage *stage, Input input) {
    stage->events.count = 0;
    stage->tilt = input_tilt(input);
    stage->clearance = INFINITY;
    stage->tick++;
    if (input.command.kind == COMMAND_ASSIST) stage->assists = input.command.x;
    if (stage->inner) stage_tick(stage->inner, input);
    if (stage->outcome != OUTCOME_PLAYING) {
        halt(stage);
        return;
    }
    Arena *outer = arena_enter(stage->arena);
    stage->tally.clock++;
    if (!stage->inner) simulate(stage, input);
    if (stage->rules->after_tick) stage->rules->after_tick(stage, input);
    things_sweep(stage, false);
    arena_enter(outer);
    assert(stage_is_sound(stage));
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
            hash = things_hash(stage, hash);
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

void tally_set_medals(Tally *tally, int ticks, const uint8_t percent[3]) {
    for (int i = 0; i < COUNT_OF(tally->medal_ticks); i++) {
        int allowed = ticks * percent[i] / 100;
        tally->medal_ticks[i] = allowed - allowed % MEDAL_ROUNDING_TICKS;
    }
}

void tally_set_par(Tally *tally, int ticks) {
    tally_set_medals(tally, ticks, MEDAL_PERCENT_OF_PAR);
}

void stage_announce(Stage *stage, EventKind kind, int amount) {
    events_add(&stage->events, (Event){kind, stage->ball.mover.place, .amount = (float)amount});
}

void stage_announce_at(Stage *stage, EventKind kind, Tile tile, int amount) {
    events_add(&stage->events, (Event){kind, place_centre(tile), .amount = (float)amount});
}

void stage_cue(Stage *stage, Place at, const char *subject, Cue cue, float amount) {
    if (stage->events.count < MOST_CUES &&
        tiles_apart(at.tile, stage->ball.mover.place.tile) <= EARSHOT_TILES)
        events_add(&stage->events,
                   (Event){EVENT_CUE, at, .amount = amount, .cue = cue, .subject = subject});
}

void stage_put_ball(Stage *stage, Place place) {
    space_centre_on(&stage->space, place.tile);
    mover_put(&stage->ball.mover, &stage->space, place);
    stage_announce(stage, EVENT_ARRIVE, 0);
}

bool stage_stagger(Stage *stage, Vec2 direction) {
    Ball *ball = &stage->ball;
    if (ball->safe_ticks > 0 || stage->invulnerable || stage_assists(stage, ASSIST_UNHURT) ||
        stage->outcome != OUTCOME_PLAYING)
        return false;
    ball->safe_ticks = BALL_SAFE_TICKS;
    mover_throw(&ball->mover, direction, BALL_KNOCKBACK);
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
    if (tally->hearts == 1 && charms_rally(stage)) return;
    events_add(&stage->events, (Event){EVENT_HURT, at, direction, 1});
    if (--tally->hearts > 0) return;
    stage->outcome = OUTCOME_LOST;
    stage_announce(stage, EVENT_DEATH, 0);
}

void stage_harm(Stage *stage, Vec2 direction) {
    if (charms_parry(stage, direction)) return;
    (stage->rules->harm ? stage->rules->harm : stage_wound)(stage, direction);
}

void stage_fall(Stage *stage) {
    Ball *ball = &stage->ball;
    ball->safe_ticks = 0;
    if (charms_catch(stage))
        stage_stagger(stage, vec2(0, 0));
    else
        stage_harm(stage, vec2(0, 0));
    if (stage->outcome != OUTCOME_PLAYING) return;
    const Rules *rules = stage->rules;
    stage_put_ball(stage,
                   rules->after_fall ? rules->after_fall(stage) : place_centre(ball->firm_ground));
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
