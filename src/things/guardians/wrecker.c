#include "things/guardians/wrecker.h"

#include "base/trig.h"
#include "things/guardians/strike.h"

#define SWING_RATE 2.1F    // Radians a second: it swings to and fro in three seconds.
#define SWING_DRAG 0.2F    // The share of its speed that it loses each second.
#define TILT_PULL 6.0F     // Tiles a second squared. No steady tilt takes it as far as a pillar.
#define LONGEST_SWING 5.2F // Tiles.
#define REBOUND 0.5F       // The share of its speed that it keeps off a pillar.
#define SQUARE_BLOW 0.8F   // The share of its speed that must be along the line to a pillar.
#define DROP_RADIUS 1.75F
#define QUAKE_SPEED 11.0F // Tiles a second, like the next.
#define QUAKE_THROW 6.0F
#define QUAKE_REACH 9.0F // Tiles.
#define FLAIL_RATE 3.2F  // Radians a second.

enum { STALK_TICKS = 44, LIE_TICKS = 26, FALL_TICKS = 9, HOIST_TICKS = 24 };

static const Vec2 PILLARS[] = {{0, -5.6F}, {-4.6F, 3.2F}, {4.6F, 3.2F}}; // From its seat.

static void start(Stage *stage, Thing *thing) {
    guardian_start(stage, thing);
    for (int i = 0; i < COUNT_OF(PILLARS); i++)
        part_spawn(stage, &PILLAR, vec2_add(guardian_of(thing)->seat, PILLARS[i]));
}

static void hoist(Wrecker *wrecker) {
    approach(&wrecker->height, 1, 1.0F / HOIST_TICKS);
}

static void meet_pillar(Stage *stage, Thing *thing, Thing *pillar) {
    Wrecker *wrecker = thing->state;
    Vec2 away = vec2_sub(thing_spot(thing), thing_spot(pillar));
    Vec2 normal = vec2_unit(away);
    float impact = -vec2_dot(wrecker->velocity, normal);
    if (vec2_length(away) > WRECKER_RADIUS + PILLAR_RADIUS || impact <= 0) return;
    // Merely circling the tray whirls it into the pillars' sides.
    Vec2 line = vec2_unit(vec2_sub(thing_spot(pillar), wrecker->guardian.seat));
    bool square = vec2_dot(vec2_unit(wrecker->velocity), line) >= SQUARE_BLOW;
    wrecker->velocity = vec2_move(wrecker->velocity, normal, (1 + REBOUND) * impact);
    thing_cue(stage, pillar, CUE_HIT, 2 * impact);
    if (!pillar_is_open(pillar, &wrecker->guardian) || !square || impact < WRECKER_BREAKING_SPEED)
        return;
    pillar->phase++;
    spot_announce(stage, EVENT_BREAK, thing_spot(pillar));
    guardian_wound(stage, thing, vec2_move(thing_spot(pillar), normal, PILLAR_RADIUS),
                   WRECKER_STALK);
}

static void swing(Stage *stage, Thing *thing) {
    Wrecker *wrecker = thing->state;
    Guardian *guardian = &wrecker->guardian;
    Vec2 out = vec2_sub(thing_spot(thing), guardian->seat);
    Vec2 pull = vec2_move(vec2_scale(stage->tilt, TILT_PULL), out, -SWING_RATE * SWING_RATE);
    Vec2 before = wrecker->velocity;
    wrecker->velocity = vec2_move(before, vec2_move(pull, before, -SWING_DRAG), TICK_SECONDS);
    out = vec2_limit(vec2_move(out, wrecker->velocity, TICK_SECONDS), LONGEST_SWING);
    thing_put(thing, vec2_add(guardian->seat, out));
    // It is heard each time that it passes its fastest.
    if (vec2_dot(out, wrecker->velocity) > 0 &&
        vec2_dot(vec2_sub(out, thing->mover.moved), before) <= 0)
        thing_cue(stage, thing, CUE_FIRE, vec2_length(before));

    Vec2 spot = thing_spot(thing);
    guardian_threaten(stage, spot, spot, WRECKER_RADIUS);
    Vec2 arm = vec2_scale(trig_direction(thing->angle), FLAIL_ORBIT * thing->extent);
    for (int side = -1; side <= 1; side += 2) {
        Vec2 flail = vec2_move(spot, arm, (float)side);
        guardian_threaten(stage, flail, flail, FLAIL_RADIUS);
    }
    for (Thing *pillar = NULL; (pillar = parts_next(stage, &PILLAR, pillar));)
        meet_pillar(stage, thing, pillar);
    if (guardian->act == WRECKER_SWING)
        guardian_after(guardian, WRECKER_PATIENCE_TICKS, WRECKER_STALK);
}

static void stalk(Stage *stage, Thing *thing) {
    Wrecker *wrecker = thing->state;
    Guardian *guardian = &wrecker->guardian;
    if (guardian->ticks == 1) thing_cue(stage, thing, CUE_WARN, 0);
    hoist(wrecker);
    wrecker->velocity = vec2(0, 0);
    wrecker->mark = guardian_confine(guardian, ball_spot(stage), 1);
    thing_ease(thing, wrecker->mark, 0.08F * guardian_progress(guardian, STALK_TICKS));
    if (guardian_after(guardian, STALK_TICKS, WRECKER_DROP))
        strike_spawn(stage, wrecker->mark, DROP_RADIUS, STRIKE_BODY);
}

// True as it lands on its mark.
static bool plummet(Thing *thing) {
    Wrecker *wrecker = thing->state;
    int left = STRIKE_WARNING_TICKS - wrecker->guardian.ticks;
    thing_ease(thing, wrecker->mark, 0.1F);
    hoist(wrecker);
    wrecker->height = float_min(wrecker->height, (float)left / FALL_TICKS);
    return left == 0;
}

static void fill_holes(Stage *stage, Wrecker *wrecker) {
    for (int i = 0; i < int_min(wrecker->hole_count, WRECKER_HOLES); i++)
        stage_set_floor(stage, wrecker->holes[i], TILE_FLOOR);
    wrecker->hole_count = 0;
}

static void punch_hole(Stage *stage, Wrecker *wrecker) {
    Tile tile = spot_place(wrecker->mark).tile;
    if (map_kind(stage->space.map, tile) != TILE_FLOOR) return;
    Tile *hole = &wrecker->holes[wrecker->hole_count % WRECKER_HOLES];
    if (wrecker->hole_count++ >= WRECKER_HOLES) stage_set_floor(stage, *hole, TILE_FLOOR);
    stage_set_floor(stage, *hole = tile, TILE_HOLE);
}

static void drop(Stage *stage, Thing *thing) {
    Wrecker *wrecker = thing->state;
    if (!plummet(thing)) return;
    guardian_begin(&wrecker->guardian, WRECKER_LIE);
    if (wrecker->guardian.phase == 0) return;
    punch_hole(stage, wrecker);
    wrecker->quake_centre = wrecker->mark;
    wrecker->quake = WRECKER_RADIUS;
}

static void lie(Stage *stage, Thing *thing) {
    Guardian *guardian = guardian_of(thing);
    guardian_threaten(stage, thing_spot(thing), thing_spot(thing), WRECKER_RADIUS);
    if (guardian->ticks < LIE_TICKS) return;
    bool again = guardian->repeats++ < guardian->phase;
    if (!again) guardian->repeats = 0;
    guardian_begin(guardian, again ? WRECKER_STALK : WRECKER_RETURN);
}

static void go_back(Stage *stage, Thing *thing) {
    Wrecker *wrecker = thing->state;
    if (wrecker->guardian.ticks == 1) {
        wrecker->mark = wrecker->guardian.seat;
        strike_spawn(stage, wrecker->mark, DROP_RADIUS, STRIKE_BODY);
    }
    if (plummet(thing)) guardian_begin(&wrecker->guardian, WRECKER_SWING);
}

static void wake(Stage *stage, Thing *thing) {
    Wrecker *wrecker = thing->state;
    wrecker->height = 1;
    if (wrecker->guardian.ticks == 1) fill_holes(stage, wrecker);
}

static void reel(Stage *stage, Thing *thing) {
    (void)stage;
    Wrecker *wrecker = thing->state;
    wrecker->velocity = vec2(0, 0);
    if (wrecker->guardian.act == ACT_REEL) hoist(wrecker);
    thing_ease(thing, wrecker->guardian.seat, 0.05F);
}

static void spread_quake(Stage *stage, Wrecker *wrecker) {
    Vec2 away = vec2_sub(ball_spot(stage), wrecker->quake_centre);
    float ahead = vec2_length(away) - wrecker->quake;
    float step = QUAKE_SPEED * TICK_SECONDS;
    // The ball moves too, so the wave is as thick as two of its steps.
    if (fabsf(ahead) < step && !stage->ball.braking)
        mover_throw(&stage->ball.mover, vec2_unit(away), QUAKE_THROW);
    wrecker->quake = wrecker->quake < QUAKE_REACH ? wrecker->quake + step : 0;
}

static void act(Stage *stage, Thing *thing) {
    static GuardianAct *const ACTS[] = {[ACT_WAKE] = wake,       [ACT_REEL] = reel,
                                        [ACT_DIE] = reel,        [WRECKER_SWING] = swing,
                                        [WRECKER_STALK] = stalk, [WRECKER_DROP] = drop,
                                        [WRECKER_LIE] = lie,     [WRECKER_RETURN] = go_back};
    Wrecker *wrecker = thing->state;
    const Guardian *guardian = &wrecker->guardian;
    guardian_act(stage, thing, ACTS);
    bool whirling = guardian->phase == GUARDIAN_PHASES - 1 && guardian->act == WRECKER_SWING;
    approach(&thing->extent, whirling ? 1 : 0, whirling ? 0.012F : 0.06F);
    thing->angle = trig_wrap(thing->angle + FLAIL_RATE * TICK_SECONDS);
    if (wrecker->quake > 0) spread_quake(stage, wrecker);
}

const ThingKind WRECKER = {
    .name = "wrecker",
    .edition = 2,
    .derived = true,
    .state_size = sizeof(Wrecker),
    .start = start,
    .after_physics = act,
};

static void stand(Stage *stage, Thing *pillar) {
    const Material stone = thing_material(pillar, TOUCH_WALL);
    body_add_circle(thing_create_body(stage, pillar, 0, false), &stone, vec2(0, 0), PILLAR_RADIUS);
}

static void crumble(Stage *stage, Thing *pillar) {
    (void)stage;
    if (pillar->phase == GUARDIAN_PHASES) body_set_present(pillar->body, false);
}

const ThingKind PILLAR = {
    .name = "pillar",
    .edition = 2,
    .derived = true,
    .start = stand,
    .after_physics = crumble,
};
