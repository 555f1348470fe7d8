#include "things/guardians/guardian.h"

#include "base/trig.h"
#include "things/guardians/strike.h"

#define HURTING_SHARE 0.6F // Of the ball's radius.
#define BURST_SCATTER 1.4F // Tiles, like the next.
#define REACH_STEP 0.1F
enum { REEL_BURST_TICKS = 24, DYING_BURST_TICKS = 12 };

bool guardian_after(Guardian *guardian, int ticks, int next) {
    if (guardian->ticks < ticks) return false;
    guardian_begin(guardian, next);
    return true;
}

void guardian_start(Stage *stage, Thing *thing) {
    Guardian *guardian = guardian_of(thing);
    guardian->seat = thing_spot(thing);
    guardian->floor = (Bounds){1, 1, stage->bounds.width - 2, stage->bounds.height - 2};
    guardian->random = random_stream(stage->setup.seed, 0, 0, thing->kind->name);
}

static void shed_pieces(Stage *stage, Thing *thing, int every) {
    Guardian *guardian = guardian_of(thing);
    if (guardian->ticks % every != 0) return;
    Vec2 way = trig_direction(random_float(&guardian->random, 0, TAU));
    spot_announce(stage, EVENT_KILL, vec2_move(thing_spot(thing), way, BURST_SCATTER));
    guardian->flash_ticks = FLASH_TICKS / 2;
}

void guardian_act(Stage *stage, Thing *thing, GuardianAct *const *acts) {
    Guardian *guardian = guardian_of(thing);
    int act = guardian->act;
    int ticks = ++guardian->ticks;
    if (guardian->flash_ticks > 0) guardian->flash_ticks--;
    thing->mover.moved = vec2(0, 0);
    acts[act](stage, thing);

    if (act == ACT_WAKE) {
        if (ticks == 2) stage_cue(stage, thing->mover.place, "guardian", CUE_ON, 0);
        guardian->repeats = 0;
        guardian_after(guardian, WAKE_TICKS, ACT_FIGHT);
    } else if (act == ACT_REEL) {
        shed_pieces(stage, thing, REEL_BURST_TICKS);
        guardian->phase += guardian_after(guardian, REEL_TICKS, ACT_WAKE);
    } else if (act == ACT_DIE && ticks < BURST_TICK) {
        shed_pieces(stage, thing, DYING_BURST_TICKS);
    } else if (act == ACT_DIE && ticks == BURST_TICK) {
        spot_announce(stage, EVENT_WOUND, thing_spot(thing));
        spot_announce(stage, EVENT_QUAKE, thing_spot(thing));
    }
}

void guardian_wound(Stage *stage, Thing *thing, Vec2 at, int next) {
    Guardian *guardian = guardian_of(thing);
    guardian->flash_ticks = FLASH_TICKS;
    guardian->repeats = 0;
    spot_announce(stage, EVENT_WOUND, at);
    if (++guardian->wounds % PHASE_WOUNDS == 0) {
        next = guardian->wounds == GUARDIAN_WOUNDS ? ACT_DIE : ACT_REEL;
        parts_remove(stage, &STRIKE);
        stage_cue(stage, thing->mover.place, "guardian", next == ACT_DIE ? CUE_FALL : CUE_OFF, 0);
    }
    guardian_begin(guardian, next);
}

void guardian_threaten(Stage *stage, Vec2 from, Vec2 to, float radius) {
    Vec2 ball = ball_spot(stage);
    Vec2 away = vec2_sub(ball, vec2_nearest_on_segment(ball, from, to));
    float gap = vec2_length(away) - radius - HURTING_SHARE * BALL_RADIUS;
    stage_note_danger(stage, gap);
    if (gap < 0 && !stage->ball.mover.falling) stage_harm(stage, vec2_unit(away));
}

Vec2 guardian_confine(const Guardian *guardian, Vec2 spot, float margin) {
    Bounds floor = guardian->floor;
    return vec2(
        float_clamp(spot.x, (float)floor.x + margin, (float)(floor.x + floor.width) - margin),
        float_clamp(spot.y, (float)floor.y + margin, (float)(floor.y + floor.height) - margin));
}

Vec2 guardian_reach(const Guardian *guardian, Vec2 spot, Vec2 way, float margin) {
    Vec2 step = vec2_scale(way, REACH_STEP);
    while (vec2_length(step) > 0) {
        Vec2 next = vec2_add(spot, step);
        if (spots_apart(guardian_confine(guardian, next, margin), next) > 0) break;
        spot = next;
    }
    return spot;
}

Thing *part_spawn(Stage *stage, const ThingKind *kind, Vec2 spot) {
    ThingDef def = thing_define(kind, spot_place(spot));
    return thing_spawn(stage, &def);
}

Thing *parts_next(const Stage *stage, const ThingKind *kind, const Thing *after) {
    Thing *thing = things_next(stage, after);
    while (thing && thing->kind != kind) thing = things_next(stage, thing);
    return thing;
}

void parts_remove(Stage *stage, const ThingKind *kind) {
    for (Thing *part = NULL; (part = parts_next(stage, kind, part));) thing_remove(part);
}

void thing_put(Thing *thing, Vec2 spot) {
    thing->mover.moved = vec2_sub(spot, thing_spot(thing));
    thing->mover.place = spot_place(spot);
}

void thing_ease(Thing *thing, Vec2 spot, float share) {
    thing_put(thing, vec2_lerp(thing_spot(thing), spot, share));
}

void spot_announce(Stage *stage, EventKind kind, Vec2 spot) {
    events_add(&stage->events, (Event){kind, spot_place(spot)});
}
