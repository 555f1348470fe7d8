#include "things/guardians/crab.h"

#include "base/trig.h"
#include "things/guardians/strike.h"

#define WALKING_SPEED 4.5F // Tiles a second, like the next three.
#define CHARGING_SPEED 14.0F
#define BUBBLE_SPEED 3.0F
#define REBOUND_SPEED 6.0F
#define SIDLE 1.3F      // Tiles to either side of its seat.
#define SIDLE_RATE 1.7F // Radians a second.
#define TURN_RATE 0.09F // Radians a tick.
#define GEYSER_RADIUS 1.25F

enum { PROWL_TICKS = 150, DAZED_TICKS = 45, SINK_TICKS = 40, GEYSER_TICKS = 34 };
enum { BUBBLE_GAP_TICKS = 40, BUBBLES = 3 };

static const Vec2 DRAINS[] = {{-3, -4}, {3, -4}, {-3, 4}, {3, 4}}; // From its seat.

static void start(Stage *stage, Thing *thing) {
    guardian_start(stage, thing);
    for (int i = 0; i < COUNT_OF(DRAINS); i++)
        part_spawn(stage, &DRAIN, vec2_add(guardian_of(thing)->seat, DRAINS[i]));
    thing->angle = PI / 2;
    thing->extent = 1;
}

static Thing *drain_of(const Stage *stage, const Thing *thing) {
    return thing_find(stage, ((const Crab *)thing->state)->drain);
}

static void choose_drain(Stage *stage, Thing *thing) {
    Crab *crab = thing->state;
    const Thing *last = drain_of(stage, thing);
    int total = 0;
    for (const Thing *drain = NULL; (drain = parts_next(stage, &DRAIN, drain));)
        if (drain != last && random_prefers(&crab->guardian.random, 1, &total))
            crab->drain = drain->handle;
}

static void pinch(Stage *stage, const Thing *thing) {
    guardian_threaten(stage, thing_spot(thing), thing_spot(thing), CRAB_RADIUS);
}

// True once it is there.
static bool walk(Thing *thing, Vec2 goal, float speed) {
    Vec2 way = vec2_sub(goal, thing_spot(thing));
    Vec2 step = vec2_limit(way, speed * TICK_SECONDS);
    thing_put(thing, vec2_add(thing_spot(thing), step));
    ((Crab *)thing->state)->stride += vec2_length(step);
    return vec2_length(way) <= speed * TICK_SECONDS;
}

static void face(Thing *thing, Vec2 spot) {
    Vec2 way = vec2_sub(spot, thing_spot(thing));
    float turn = trig_wrap(trig_atan2(way.y, way.x) - thing->angle);
    thing->angle = trig_wrap(thing->angle + float_clamp(turn, -TURN_RATE, TURN_RATE));
}

static void sink(Stage *stage, Thing *thing) {
    (void)stage;
    approach(&thing->extent, 0, 1.0F / SINK_TICKS);
}

static void surface(Stage *stage, Thing *thing) {
    Guardian *guardian = guardian_of(thing);
    if (guardian->ticks == 1) {
        thing->mover.place = spot_place(guardian->seat);
        choose_drain(stage, thing);
        if (thing->extent == 0)
            strike_spawn(stage, guardian->seat, CRAB_RADIUS + 0.4F, STRIKE_BODY);
    }
    if (thing->extent == 1 || guardian->ticks == STRIKE_WARNING_TICKS)
        guardian_begin(guardian, CRAB_PROWL);
}

static void take_aim(Stage *stage, Thing *thing) {
    Crab *crab = thing->state;
    Vec2 way = vec2_unit(vec2_sub(ball_spot(stage), thing_spot(thing)));
    crab->mark = guardian_reach(&crab->guardian, thing_spot(thing), way, 1);
    guardian_begin(&crab->guardian, CRAB_AIM);
    thing_cue(stage, thing, CUE_WARN, 0);
}

static void prowl(Stage *stage, Thing *thing) {
    Guardian *guardian = guardian_of(thing);
    Thing *drain = drain_of(stage, thing);
    bool wary = guardian->phase == GUARDIAN_PHASES - 1 && guardian->repeats == 0;
    drain_set_open(stage, drain, !wary);
    approach(&thing->extent, 1, 0.12F);
    face(thing, ball_spot(stage));

    Vec2 goal = guardian->seat;
    goal.x += SIDLE * trig_sin(SIDLE_RATE * (float)guardian->ticks * TICK_SECONDS);
    // It steps round the drain.
    Vec2 away = vec2_sub(thing_spot(thing), thing_spot(drain));
    float too_near = float_max(CRAB_RADIUS + DRAIN_RADIUS - vec2_length(away), 0);
    walk(thing, vec2_move(goal, vec2_unit(away), 5 * too_near), WALKING_SPEED);
    pinch(stage, thing);

    if (guardian->phase > 0 && !wary && guardian->ticks % BUBBLE_GAP_TICKS == 0 &&
        guardian->ticks <= BUBBLES * BUBBLE_GAP_TICKS) {
        Vec2 ahead = trig_direction(thing->angle + random_float(&guardian->random, -0.7F, 0.7F));
        bubble_spawn(stage, vec2_add(thing_spot(thing), ahead), vec2_scale(ahead, BUBBLE_SPEED));
    }
    if (guardian->ticks >= (wary ? PROWL_TICKS / 4 : PROWL_TICKS)) take_aim(stage, thing);
}

static void aim(Stage *stage, Thing *thing) {
    Crab *crab = thing->state;
    face(thing, crab->mark);
    pinch(stage, thing);
    if (guardian_after(&crab->guardian, CRAB_AIM_TICKS, CRAB_CHARGE))
        thing_cue(stage, thing, CUE_FIRE, 0);
}

static void charge(Stage *stage, Thing *thing) {
    Crab *crab = thing->state;
    Thing *drain = drain_of(stage, thing);
    bool arrived = walk(thing, crab->mark, CHARGING_SPEED);
    pinch(stage, thing);
    if (drain->phase && spots_apart(thing_spot(thing), thing_spot(drain)) < DRAIN_RADIUS) {
        drain_set_open(stage, drain, false);
        thing_cue(stage, thing, CUE_FALL, 0);
        guardian_begin(&crab->guardian, CRAB_WEDGED);
    } else if (arrived) {
        spot_announce(stage, EVENT_QUAKE, vec2_add(crab->mark, trig_direction(thing->angle)));
        crab->guardian.repeats++;
        guardian_begin(&crab->guardian, CRAB_DAZED);
    }
}

static void recover(Stage *stage, Thing *thing) {
    pinch(stage, thing);
    guardian_after(guardian_of(thing), DAZED_TICKS, CRAB_PROWL);
}

static void struggle(Stage *stage, Thing *thing) {
    Crab *crab = thing->state;
    thing_ease(thing, thing_spot(drain_of(stage, thing)), 0.2F);
    crab->stride += 0.2F;
    Vec2 away = vec2_sub(ball_spot(stage), thing_spot(thing));
    if (vec2_length(away) < CRAB_RADIUS + BALL_RADIUS) {
        float impact = -vec2_dot(ball_velocity(&stage->ball), vec2_unit(away));
        mover_throw(&stage->ball.mover, vec2_unit(away), REBOUND_SPEED);
        if (impact > 0) thing_cue(stage, thing, CUE_HIT, impact);
        if (impact >= CRAB_KNOCK_SPEED) {
            parts_remove(stage, &BUBBLE);
            water_turn(stage);
            guardian_wound(stage, thing, thing_spot(thing), CRAB_BURROW);
            return;
        }
    }
    // Left alone, it digs its own way down.
    guardian_after(&crab->guardian, CRAB_WEDGED_TICKS, CRAB_BURROW);
}

// It hunts the ball from below, with one more geyser in each phase.
static void burrow(Stage *stage, Thing *thing) {
    Guardian *guardian = guardian_of(thing);
    sink(stage, thing);
    int since = guardian->ticks - SINK_TICKS;
    if (since < 0 || since % GEYSER_TICKS != 0) return;
    if (since / GEYSER_TICKS <= guardian->phase)
        strike_spawn(stage, ball_spot(stage), GEYSER_RADIUS, STRIKE_GEYSER);
    else
        guardian_begin(guardian, CRAB_SURFACE);
}

static void wait(Stage *stage, Thing *thing) {
    face(thing, ball_spot(stage));
}

static void thrash(Stage *stage, Thing *thing) {
    Crab *crab = thing->state;
    crab->stride += 0.3F;
    thing->angle = trig_wrap(thing->angle + 0.002F * (float)crab->guardian.ticks);
    if (crab->guardian.act == ACT_REEL && crab->guardian.ticks > REEL_TICKS - SINK_TICKS - 2)
        sink(stage, thing);
}

static void act(Stage *stage, Thing *thing) {
    static GuardianAct *const ACTS[] = {[ACT_WAKE] = wait,        [ACT_REEL] = thrash,
                                        [ACT_DIE] = thrash,       [CRAB_SURFACE] = surface,
                                        [CRAB_PROWL] = prowl,     [CRAB_AIM] = aim,
                                        [CRAB_CHARGE] = charge,   [CRAB_DAZED] = recover,
                                        [CRAB_WEDGED] = struggle, [CRAB_BURROW] = burrow};
    guardian_act(stage, thing, ACTS);
}

const ThingKind CRAB = {
    .name = "crab",
    .edition = 2,
    .derived = true,
    .state_size = sizeof(Crab),
    .start = start,
    .after_physics = act,
};
