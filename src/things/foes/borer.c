#include "things/foes/borer.h"

#include "things/foes/foe.h"
#include "things/foes/jet.h"

#define HEART_RADIUS 0.55F // Tiles, like the next two.
#define HEART_RANGE 3.4F
#define WAKING_HEIGHT 6.0F
#define HEART_SPEED 1.4F   // Tiles a second, and as much again at each stand.
#define BORING_SPEED 13.0F // Tiles a second.
#define HATCH_RATE 0.12F   // A share of the way, each tick.

enum {
    STAND_HEALTH = BORER_HEALTH / BORER_STANDS,
    OPENING_WOUNDS = 4, // It shuts its hatch after this many.
    STOMP_WOUNDS = 2,
    BLOW_GAUGE = 100, // Its thing's health only measures each blow, and is then made whole.

    // At the usual tempo.
    OPEN_TICKS = 210,
    PAUSE_TICKS = 24,
    CURTAIN_WARNING_TICKS = 62,
    AIMED_WARNING_TICKS = 36,
    WAVE_STEP_TICKS = 6,

    CURTAIN_TICKS = 30,
    SPURT_TICKS = 12,
    GAP_REACH = 3,   // Columns from the ball to the gap in a curtain, at most.
    TALL_JET = 12,   // Tiles.
    BAT_HEIGHT = 6,  // Tiles.
    BAT_SPEED = 260, // At the usual tempo.
    CHASING_JETS = 3,
};

typedef enum { ATTACK_CURTAIN, ATTACK_WAVE, ATTACK_CHASE, ATTACK_COUNT } Attack;

typedef struct {
    int health;
    int stand;
    int shuts_at; // The health at which this opening ends.
    Attack attack;
    int attacks_left, attack_ticks;
    float heading; // Of its heart: 1 or -1.
} Borer;

static const Option OPTIONS[] = {[BORER_TEMPO] = {"tempo", 50, 200, 100}};

int borer_health(const Thing *borer) {
    return ((const Borer *)borer->state)->health;
}

static void begin(Thing *thing, BorerAct act) {
    thing->phase = act;
    thing->ticks = 0;
}

static void start(Stage *stage, Thing *thing) {
    (void)stage;
    *(Borer *)thing->state = (Borer){.health = BORER_HEALTH, .heading = 1};
}

static int paced(const Thing *thing, int ticks) {
    return ticks * 100 / thing->def.options[BORER_TEMPO];
}

static Place over_deck(const Thing *thing, int column, int rows) {
    return (Place){{thing->def.at.tile.x - BORER_WIDTH / 2 + column, borer_deck(thing) - rows},
                   {0.5F, 0}};
}

static int ball_column(const Stage *stage, const Thing *thing) {
    return stage->ball.mover.place.tile.x - over_deck(thing, 0, 0).tile.x;
}

// Returns the ticks until it has blown.
static int blow(Stage *stage, const Thing *thing, int column, int length, const int ticks[3]) {
    thing_spawn(stage, &(ThingDef){&JET, over_deck(thing, column, 0), SIDE_NORTH,
                                   .options = {ticks[0], ticks[1], ticks[2], length, true}});
    return ticks[0] + ticks[1] + ticks[2];
}

// Every vent blows but for a gap: find it.
static int raise_curtain(Stage *stage, const Thing *thing, Random *luck) {
    int width = ((const Borer *)thing->state)->stand == 0 ? 3 : 2;
    int near = ball_column(stage, thing) - width / 2;
    int gap = random_between(luck, int_max(near - GAP_REACH, 0),
                             int_min(near + GAP_REACH + 1, BORER_WIDTH - width));
    int ticks = 0;
    for (int column = 0; column < BORER_WIDTH; column++)
        if (column < gap || column >= gap + width)
            ticks = blow(stage, thing, column, TALL_JET,
                         (int[]){0, paced(thing, CURTAIN_WARNING_TICKS), CURTAIN_TICKS});
    return ticks;
}

// Low spurts run from wall to wall: jump them.
static int send_wave(Stage *stage, const Thing *thing, Random *luck) {
    bool rightward = random_percent(luck, 50);
    int ticks = 0;
    for (int step = 0; step < BORER_WIDTH; step++)
        ticks = blow(
            stage, thing, rightward ? step : BORER_WIDTH - 1 - step, 1,
            (int[]){1 + step * WAVE_STEP_TICKS, paced(thing, AIMED_WARNING_TICKS), SPURT_TICKS});
    return ticks;
}

// One vent after another blows where the ball is: keep moving.
static void chase(Stage *stage, const Thing *thing) {
    int warning = paced(thing, AIMED_WARNING_TICKS);
    if (thing->ticks % warning == 1 && thing->ticks < CHASING_JETS * warning)
        blow(stage, thing, ball_column(stage, thing), TALL_JET, (int[]){0, warning, CURTAIN_TICKS});
}

static void begin_attack(Stage *stage, Thing *thing) {
    Borer *borer = thing->state;
    Random luck = foe_luck(stage, thing);
    begin(thing, BORER_ATTACKING);
    borer->attacks_left--;
    borer->attack = (borer->attack + random_between(&luck, 1, ATTACK_COUNT - 1)) % ATTACK_COUNT;
    if (borer->attack == ATTACK_CURTAIN) borer->attack_ticks = raise_curtain(stage, thing, &luck);
    if (borer->attack == ATTACK_WAVE) borer->attack_ticks = send_wave(stage, thing, &luck);
    if (borer->attack == ATTACK_CHASE)
        borer->attack_ticks = CHASING_JETS * paced(thing, AIMED_WARNING_TICKS) + CURTAIN_TICKS;
}

static int count_bats(const Stage *stage, const Thing *thing) {
    int count = 0;
    for (const Thing *other = NULL; (other = things_next(stage, other));)
        count += other->kind == &BAT && other->def.at.tile.y == borer_deck(thing) - BAT_HEIGHT;
    return count;
}

// At each later stand it keeps one more bat in the air, and at the last it attacks twice running.
// Above the usual tempo it has a bat from the start.
static void begin_round(Stage *stage, Thing *thing) {
    Borer *borer = thing->state;
    int tempo = thing->def.options[BORER_TEMPO];
    for (int bat = count_bats(stage, thing); bat < borer->stand + (tempo > 100); bat++) {
        int column = ball_column(stage, thing) < BORER_WIDTH / 2 ? BORER_WIDTH - 1 - bat : bat;
        Thing *born = thing_spawn(stage, &(ThingDef){&BAT, over_deck(thing, column, BAT_HEIGHT),
                                                     .options = {BAT_SPEED * tempo / 100}});
        if (!born) break;
        born->ticks = 1;
        thing_cue(stage, born, CUE_RETURN, 0);
    }
    borer->attacks_left = borer->stand + 1 == BORER_STANDS ? 2 : 1;
    begin_attack(stage, thing);
}

static void attack(Stage *stage, Thing *thing) {
    Borer *borer = thing->state;
    if (borer->attack == ATTACK_CHASE) chase(stage, thing);
    if (thing->ticks < borer->attack_ticks + paced(thing, PAUSE_TICKS)) return;
    if (borer->attacks_left > 0) {
        begin_attack(stage, thing);
        return;
    }
    int stand_ends_at = BORER_HEALTH - (borer->stand + 1) * STAND_HEALTH;
    borer->shuts_at = int_max(borer->health - OPENING_WOUNDS, stand_ends_at);
    begin(thing, BORER_OPEN);
    thing_cue(stage, thing, CUE_ON, 0);
}

static void announce(Stage *stage, const Thing *thing, EventKind kind, float aside) {
    Place at = thing->mover.place;
    at.offset.x += aside;
    events_add(&stage->events, (Event){kind, at});
}

static void lie_open(Stage *stage, Thing *thing) {
    Borer *borer = thing->state;
    Vec2 to_ball = foe_to_ball(stage, thing);
    if (stage->rules->stomp && ball_velocity(&stage->ball).y > 1 &&
        vec2_length(to_ball) < HEART_RADIUS + BALL_RADIUS && foe_is_under_ball(stage, to_ball)) {
        stage->rules->stomp(stage, thing);
        thing_damage(stage, thing, STOMP_WOUNDS);
    }
    int wounds = BLOW_GAUGE - thing->health;
    if (wounds > 0) thing_cue(stage, thing, CUE_HIT, 0);
    borer->health = int_max(borer->health - wounds, borer->shuts_at);
    if (borer->health == borer->shuts_at)
        announce(stage, thing, EVENT_WOUND, 0);
    else if (thing->ticks < paced(thing, OPEN_TICKS))
        return;

    if (borer->health > BORER_HEALTH - (borer->stand + 1) * STAND_HEALTH) {
        begin_round(stage, thing);
        return;
    }
    begin(thing, ++borer->stand == BORER_STANDS ? BORER_DYING : BORER_BORING);
    thing_cue(stage, thing, thing->phase == BORER_DYING ? CUE_FALL : CUE_OFF, 0);
}

static void slide_heart(Stage *stage, Thing *thing) {
    Borer *borer = thing->state;
    if (borer_heart_aside(thing) * borer->heading > HEART_RANGE) borer->heading = -borer->heading;
    float speed = HEART_SPEED * (float)(1 + borer->stand);
    thing_move(stage, thing, vec2(borer->heading * speed * TICK_SECONDS, 0));
}

static void bore(Stage *stage, Thing *thing) {
    float left = (float)(((const Borer *)thing->state)->stand * BORER_DIVE_ROWS) -
                 place_between(thing->def.at, thing->mover.place).y;
    float step = float_min(BORING_SPEED, (float)thing->ticks / 2) * TICK_SECONDS;
    thing_move(stage, thing, vec2(0, float_min(step, left)));
    if (thing->ticks % 30 == 1) announce(stage, thing, EVENT_QUAKE, -borer_heart_aside(thing));
    if (left <= step) begin(thing, BORER_WAITING);
}

// It bursts from end to end.
static void die(Stage *stage, Thing *thing) {
    enum { BURST_TICKS = 16 };
    int column = thing->ticks / BURST_TICKS * 4 % BORER_WIDTH - BORER_WIDTH / 2;
    if (thing->ticks % BURST_TICKS == 0)
        announce(stage, thing, EVENT_WOUND, (float)column - borer_heart_aside(thing));
    if (thing->ticks == BORER_DYING_TICKS) thing_damage(stage, thing, BLOW_GAUGE);
}

static void act(Stage *stage, Thing *thing) {
    thing->ticks++;
    thing->mover.moved = vec2(0, 0);
    if (thing->phase == BORER_OPEN) lie_open(stage, thing);
    thing->health = BLOW_GAUGE;
    thing->armoured = thing->phase != BORER_OPEN;
    thing->extent = float_clamp(thing->extent + (thing->armoured ? -HATCH_RATE : HATCH_RATE), 0, 1);

    if (thing->phase >= BORER_ATTACKING) slide_heart(stage, thing);
    if (thing->phase == BORER_ATTACKING) attack(stage, thing);
    if (thing->phase == BORER_BORING) bore(stage, thing);
    if (thing->phase == BORER_DYING) die(stage, thing);
    if (thing->phase == BORER_WAITING && foe_to_ball(stage, thing).y > -WAKING_HEIGHT) {
        thing_cue(stage, thing, CUE_WARN, 0);
        begin_round(stage, thing);
    }
}

const ThingKind BORER = {.name = "borer",
                         .edition = 2,
                         .derived = true,
                         .options = OPTIONS,
                         .option_count = COUNT_OF(OPTIONS),
                         .state_size = sizeof(Borer),
                         .radius = HEART_RADIUS,
                         .health = BLOW_GAUGE,
                         .start = start,
                         .after_physics = act};
