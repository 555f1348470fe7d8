#include "things/guardians/lighthouse.h"

#include "base/trig.h"
#include "sim/ray.h"
#include "things/guardians/strike.h"
#include "things/optics.h"

#define SWEEP_RATE 0.62F // Radians a second, like the next two.
#define SEEK_RATE 2.6F
#define STARE_RATE 0.3F
#define HEAD_START 0.85F // Radians by which a sweep begins behind the ball.
#define BEAM_HALF_WIDTH 0.08F
#define ICICLE_RADIUS 1.15F
#define HEATING 0.02F // Each tick, like the next.
#define COOLING 0.006F

enum { SWEEP_TICKS = 190, STARE_TICKS = 270, ICICLE_GAP_TICKS = 110 };
enum { SETTLED_TICKS = 34 }; // At the end of seeking, in which it turns no faster than a stare.

static void start(Stage *stage, Thing *thing) {
    Lighthouse *lighthouse = thing->state;
    guardian_start(stage, thing);
    const Material stone = thing_material(thing, TOUCH_WALL);
    body_add_circle(thing_create_body(stage, thing, 0, false), &stone, vec2(0, 0),
                    LIGHTHOUSE_RADIUS);
    const Thing *mirror = NULL;
    for (int i = 0; i < LIGHTHOUSE_MIRRORS; i++)
        lighthouse->mirrors[i] = (mirror = parts_next(stage, &MIRROR, mirror))->def;
}

Thing *lighthouse_shelter(const Stage *stage, const Guardian *guardian) {
    for (Thing *mirror = NULL; (mirror = parts_next(stage, &MIRROR, mirror));) {
        Vec2 out = vec2_unit(vec2_sub(thing_spot(mirror), guardian->seat));
        Vec2 behind = vec2_sub(ball_spot(stage), thing_spot(mirror));
        if (vec2_dot(behind, out) > 0 && fabsf(vec2_cross(behind, out)) < SHELTER_HALF_WIDTH)
            return mirror;
    }
    return NULL;
}

static float bearing(const Guardian *guardian, Vec2 spot) {
    return trig_atan2(spot.y - guardian->seat.y, spot.x - guardian->seat.x);
}

static bool stops_light(const Thing *thing, const void *context) {
    (void)context;
    return thing != NULL;
}

// Lays its rays. What a mirror throws back is harmless, except to the open lamp.
static void shine(Stage *stage, Thing *thing, int count, bool lit) {
    Lighthouse *lighthouse = thing->state;
    const Guardian *guardian = &lighthouse->guardian;
    bool exposed = lit && !lighthouse_shelter(stage, guardian);
    lighthouse->ray_count = count;
    for (int i = 0; i < count; i++) {
        LighthouseRay *ray = &lighthouse->rays[i];
        Vec2 way = trig_direction(thing->angle + TAU * (float)i / (float)count);
        RayHit hit = ray_cast(stage, thing->mover.place, way, BEAM_LEG_TILES, stops_light, NULL);
        ray->end = ray->glint = place_spot(hit.at);
        if (exposed) guardian_threaten(stage, guardian->seat, ray->end, BEAM_HALF_WIDTH);
        if (!hit.thing) continue;
        way = vec2_move(way, hit.normal, -2 * vec2_dot(way, hit.normal));
        hit = ray_cast(stage, spot_place(vec2_move(ray->end, hit.normal, 0.01F)), way,
                       BEAM_LEG_TILES, stops_light, NULL);
        ray->glint = place_spot(hit.at);
        lighthouse->scorched = hit.thing == thing && guardian->act == LIGHTHOUSE_STARE;
    }
}

static void kindle(Stage *stage, Thing *thing) {
    Lighthouse *lighthouse = thing->state;
    Guardian *guardian = &lighthouse->guardian;
    if (guardian->ticks == 1) {
        lighthouse->sense = random_percent(&guardian->random, 50) ? 1 : -1;
        thing->angle = bearing(guardian, ball_spot(stage)) - lighthouse->sense * HEAD_START;
        thing_cue(stage, thing, CUE_WARN, 0);
    }
    shine(stage, thing, guardian->phase + 1, false);
    if (guardian_after(guardian, LIGHTHOUSE_KINDLE_TICKS, LIGHTHOUSE_SWEEP))
        thing_cue(stage, thing, CUE_ON, 0);
}

static void sweep(Stage *stage, Thing *thing) {
    Lighthouse *lighthouse = thing->state;
    Guardian *guardian = &lighthouse->guardian;
    thing->angle = trig_wrap(thing->angle + lighthouse->sense * SWEEP_RATE * TICK_SECONDS);
    shine(stage, thing, guardian->phase + 1, true);
    if (guardian->phase > 0 && guardian->ticks % ICICLE_GAP_TICKS == 1)
        strike_spawn(stage, ball_spot(stage), ICICLE_RADIUS, STRIKE_ICICLE);
    if (guardian_after(guardian, SWEEP_TICKS, LIGHTHOUSE_SEEK)) thing_cue(stage, thing, CUE_OFF, 0);
}

// It takes the mirror for the ball that is behind it.
static void follow(const Stage *stage, Thing *thing, float rate) {
    const Guardian *guardian = guardian_of(thing);
    const Thing *mirror = lighthouse_shelter(stage, guardian);
    float goal = bearing(guardian, mirror ? thing_spot(mirror) : ball_spot(stage));
    approach(&thing->angle, thing->angle + trig_wrap(goal - thing->angle), rate * TICK_SECONDS);
}

static void seek(Stage *stage, Thing *thing) {
    Guardian *guardian = guardian_of(thing);
    int left = LIGHTHOUSE_SEEK_TICKS - guardian->ticks;
    follow(stage, thing, left > SETTLED_TICKS ? SEEK_RATE : STARE_RATE);
    shine(stage, thing, 1, false);
    if (left == SETTLED_TICKS) thing_cue(stage, thing, CUE_WARN, 0);
    if (guardian_after(guardian, LIGHTHOUSE_SEEK_TICKS, LIGHTHOUSE_STARE))
        thing_cue(stage, thing, CUE_FIRE, 0);
}

static void shatter_mirror(Stage *stage, Vec2 lit) {
    for (Thing *mirror = NULL; (mirror = parts_next(stage, &MIRROR, mirror));) {
        if (spots_apart(thing_spot(mirror), lit) > 2 * MIRROR_HALF_WIDTH) continue;
        spot_announce(stage, EVENT_BREAK, thing_spot(mirror));
        thing_remove(mirror);
    }
}

static void stare(Stage *stage, Thing *thing) {
    Lighthouse *lighthouse = thing->state;
    Guardian *guardian = &lighthouse->guardian;
    follow(stage, thing, STARE_RATE);
    shine(stage, thing, 1, true);
    if (lighthouse->scorched && guardian->ticks % 8 == 0)
        thing_cue(stage, thing, CUE_HIT, thing->extent);
    if (lighthouse->scorched) approach(&thing->extent, 1, HEATING + COOLING);
    if (thing->extent == 1) {
        shatter_mirror(stage, lighthouse->rays[0].end);
        guardian_wound(stage, thing, guardian->seat, LIGHTHOUSE_KINDLE);
    } else if (!lighthouse->scorched) {
        guardian_after(guardian, STARE_TICKS, LIGHTHOUSE_KINDLE);
    }
}

static void go_dark(Stage *stage, Thing *thing) {
    Lighthouse *lighthouse = thing->state;
    const Guardian *guardian = &lighthouse->guardian;
    lighthouse->ray_count = 0;
    thing->angle += guardian->act == ACT_WAKE ? 0.02F : 0.2F;
    if (guardian->act != ACT_REEL || guardian->ticks != REEL_TICKS - 1) return;
    parts_remove(stage, &MIRROR);
    for (int i = 0; i < LIGHTHOUSE_MIRRORS; i++)
        thing_cue(stage, thing_spawn(stage, &lighthouse->mirrors[i]), CUE_RETURN, 0);
}

static void act(Stage *stage, Thing *thing) {
    static GuardianAct *const ACTS[] = {[ACT_WAKE] = go_dark,       [ACT_REEL] = go_dark,
                                        [ACT_DIE] = go_dark,        [LIGHTHOUSE_KINDLE] = kindle,
                                        [LIGHTHOUSE_SWEEP] = sweep, [LIGHTHOUSE_SEEK] = seek,
                                        [LIGHTHOUSE_STARE] = stare};
    ((Lighthouse *)thing->state)->scorched = false;
    approach(&thing->extent, 0, COOLING);
    guardian_act(stage, thing, ACTS);
}

const ThingKind LIGHTHOUSE = {
    .name = "lighthouse",
    .edition = 2,
    .derived = true,
    .state_size = sizeof(Lighthouse),
    .start = start,
    .after_physics = act,
};
