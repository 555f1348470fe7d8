// A beam hurts. It shines while its signal is on or it has none, steadily or in pulses, and always
// warns before it lights. Walls and solid things stop it, and mirrors turn it.
#include "base/trig.h"
#include "map/paths.h"
#include "sim/ray.h"
#include "things/machine.h"
#include "things/optics.h"

enum { WARNING_TICKS = 30 };
enum { LAMP_TOLL = 90, STEADY_TOLL = 150, PULSED_TOLL = 5 };

#define BURNING_SHARE 0.8F // Of a ball's radius, so that a graze is forgiven.
#define LEAVING_GAP 0.01F  // Tiles from a mirror, so that the next leg starts outside it.

static const Option OPTIONS[] = {
    BEAT_OPTIONS(0, 0),
    [BEAM_LIT] = {"lit", 5, 95, 50, .scale = 100},    // The share of each beat,
                                                      // from its start.
    [BEAM_SWEEP] = {"sweep", 0, 300, 0, .scale = 10}, // Seconds for a whole turn.
};

static bool is_steady(const Thing *beam) {
    return beat_period(beam) == 0 && beam->def.options[BEAM_SWEEP] == 0;
}

// From 0 to 1: how near its pulse is.
static float pulse(const Stage *stage, const Thing *beam) {
    int period = beat_period(beam);
    if (period == 0) return 1;
    int dark = period - period * beam->def.options[BEAM_LIT] / OPTIONS[BEAM_LIT].scale;
    int until = period - beat_at(beam, stage->things.tick);
    return until > dark ? 1 : float_max(1 - (float)until / (float)int_min(WARNING_TICKS, dark), 0);
}

static void charge(Stage *stage, Thing *beam) {
    bool powered = thing_is_signalled(stage, beam, true);
    beam->ticks = powered ? int_min(beam->ticks + 1, WARNING_TICKS) : 0;
    float before = beam->extent;
    beam->extent = float_min((float)beam->ticks / WARNING_TICKS, pulse(stage, beam));
    if (before == 0 && beam->extent > 0) thing_cue(stage, beam, CUE_WARN, 0);
    if ((before == 1) != (beam->extent == 1))
        thing_cue(stage, beam, before == 1 ? CUE_OFF : CUE_ON, 0);

    int turn = (int)(thing_option(beam, BEAM_SWEEP) * TICKS_PER_SECOND);
    if (turn == 0) return;
    float share = (float)(stage->things.tick % (uint32_t)turn) / (float)turn;
    beam->angle = (beam->def.mirrored ? -TAU : TAU) * share;
}

// No ball shades another.
static bool casts_shadow(const Thing *thing, const void *context) {
    (void)context;
    return thing && !thing->mover.def.bonded;
}

static void burn(Stage *stage, Place from, Vec2 leg) {
    for (const Mover *mover = &stage->ball.mover; mover; mover = mover->next) {
        if ((mover->owner != OWNER_BALL && !mover->def.bonded) || mover->falling) continue;
        Vec2 point = place_between(from, mover->place);
        Vec2 away = vec2_sub(point, vec2_nearest_on_segment(point, vec2(0, 0), leg));
        float gap = vec2_length(away) - BURNING_SHARE * mover->def.radius;
        if (gap > 1 || !place_shares_level(stage->space.map, from, mover->place)) continue;
        stage_note_danger(stage, gap);
        if (gap < 0 && stage->ball.held_ticks == 0) stage_harm(stage, vec2_unit(away));
    }
}

static void trace(Stage *stage, Thing *beam, bool lit) {
    Beam *path = beam->state;
    Place from = beam->mover.place;
    Vec2 direction = vec2_rotate(side_vector(beam->def.facing), trig_direction(beam->angle));
    bool fixed = true;
    for (path->legs = path->fixed_legs = 0; path->legs < BEAM_LEGS;) {
        RayHit hit = ray_cast(stage, from, direction, BEAM_LEG_TILES, casts_shadow, NULL);
        path->points[++path->legs] = place_between(beam->mover.place, hit.at);
        path->fixed_legs += fixed;
        if (lit) burn(stage, from, vec2_scale(direction, hit.distance));
        if (!hit.thing) return;
        if (lit && hit.thing->kind->lit) hit.thing->kind->lit(stage, hit.thing);
        if (hit.thing->kind != &MIRROR) return;
        fixed &= hit.thing->def.options[MIRROR_SWING] == 0;
        direction = vec2_move(direction, hit.normal, -2 * vec2_dot(direction, hit.normal));
        from = place_move(stage->space.map, hit.at, vec2_scale(hit.normal, LEAVING_GAP));
    }
}

static void start(Stage *stage, Thing *beam) {
    machine_start(stage, beam);
    if (thing_is_signalled(stage, beam, true)) beam->ticks = WARNING_TICKS;
}

static void shine(Stage *stage, Thing *beam) {
    charge(stage, beam);
    bool lit = beam->extent == 1;
    if (lit || !stage->rehearsal) trace(stage, beam, lit);
}

static bool crosses(const Thing *beam, Tile tile) {
    const Beam *path = beam->state;
    Vec2 point = place_between(beam->mover.place, place_centre(tile));
    for (int leg = 0; leg < path->fixed_legs; leg++) {
        Vec2 nearest = vec2_nearest_on_segment(point, path->points[leg], path->points[leg + 1]);
        if (vec2_length(vec2_sub(point, nearest)) < BALL_RADIUS) return true;
    }
    return false;
}

// One that a signal can put out bars the way. Any other steady one may yet be shaded.
static int toll(const Thing *beam, Tile tile, int cost) {
    bool burning = is_steady(beam) && beam->ticks > 0;
    bool lamp = tile_equal(tile, beam->mover.place.tile);
    if (!lamp && (beam->def.options[BEAM_SWEEP] || !crosses(beam, tile))) return cost;
    if (burning && beam->def.signal) return PATH_BLOCKED;
    return cost + (burning ? STEADY_TOLL : lamp ? LAMP_TOLL : PULSED_TOLL);
}

const ThingKind BEAM = {
    .name = "beam",
    .edition = 2,
    .options = OPTIONS,
    .option_count = COUNT_OF(OPTIONS),
    .faces = true,
    .wiring = WIRING_LISTENS,
    .state_size = sizeof(Beam),
    .start = start,
    .after_physics = shine,
    .toll = toll,
    .toll_reach = (int)BEAM_LEG_TILES,
    .tolls_ball_only = true,
};
