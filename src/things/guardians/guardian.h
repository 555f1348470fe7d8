// What the five guardians share. A guardian is always in one act, and its kind has a function for
// each. Every third wound sends it reeling into its next phase, and the ninth ends it.
//
// An arena is one flat grid, so a point of it is a plain vector from its top left: a "spot".
#pragma once

#include "base/random.h"
#include "sim/stage.h"

enum {
    GUARDIAN_PHASES = 3,
    PHASE_WOUNDS = 3,
    GUARDIAN_WOUNDS = GUARDIAN_PHASES * PHASE_WOUNDS,
};

enum { WAKE_TICKS = 50, REEL_TICKS = 100, DIE_TICKS = 170, FLASH_TICKS = 14 };
enum { BURST_TICK = 110 }; // Of its dying.

// A kind numbers its own acts from ACT_FIGHT, which is the one that follows waking. Nothing hurts
// in those before it.
enum { ACT_WAKE, ACT_REEL, ACT_DIE, ACT_FIGHT };

// The start of each guardian's state.
typedef struct {
    int act, ticks; // The first tick of an act is 1.
    int phase;      // From 0.
    int wounds;
    int repeats;     // Of the attack in hand.
    int flash_ticks; // Left, after a wound.
    Vec2 seat;       // Where it began.
    Bounds floor;    // The tiles within the arena's outer wall.
    Random random;
} Guardian;

typedef void GuardianAct(Stage *stage, Thing *thing);

static inline Guardian *guardian_of(const Thing *thing) {
    return thing->state;
}

static inline bool guardian_is_fighting(const Guardian *guardian) {
    return guardian->act >= ACT_FIGHT;
}

static inline bool guardian_is_dead(const Guardian *guardian) {
    return guardian->act == ACT_DIE && guardian->ticks >= DIE_TICKS;
}

static inline void guardian_begin(Guardian *guardian, int act) {
    guardian->act = act;
    guardian->ticks = 0;
}

// Begins `next` once this act has lasted that long, and says whether it did.
bool guardian_after(Guardian *guardian, int ticks, int next);

// How much of an act of that length has gone by, from 0 to 1.
static inline float guardian_progress(const Guardian *guardian, int ticks) {
    return float_min((float)guardian->ticks / (float)ticks, 1);
}

void guardian_start(Stage *stage, Thing *thing);

// One tick. `acts` has a function for every act.
void guardian_act(Stage *stage, Thing *thing, GuardianAct *const *acts);

// It goes on to `next`, unless this wound ends the phase.
void guardian_wound(Stage *stage, Thing *thing, Vec2 at, int next);

// Hurts a ball within `radius` of the line between two spots. A graze is forgiven.
void guardian_threaten(Stage *stage, Vec2 from, Vec2 to, float radius);

// The nearest spot to `spot` that is at least `margin` from the outer wall.
Vec2 guardian_confine(const Guardian *guardian, Vec2 spot, float margin);

// How far a straight run from `spot` gets before it is within `margin` of the outer wall.
Vec2 guardian_reach(const Guardian *guardian, Vec2 spot, Vec2 way, float margin);

// The parts of a guardian, and what it throws, are things too.
Thing *part_spawn(Stage *stage, const ThingKind *kind, Vec2 spot);
Thing *parts_next(const Stage *stage, const ThingKind *kind, const Thing *after);
void parts_remove(Stage *stage, const ThingKind *kind);

static inline Vec2 place_spot(Place place) {
    return place_between((Place){0}, place);
}

static inline Place spot_place(Vec2 spot) {
    return thing_far_end(&(ThingDef){.span = spot});
}

static inline Vec2 thing_spot(const Thing *thing) {
    return place_spot(thing->mover.place);
}

static inline Vec2 ball_spot(const Stage *stage) {
    return place_spot(stage->ball.mover.place);
}

static inline float spots_apart(Vec2 a, Vec2 b) {
    return vec2_length(vec2_sub(a, b));
}

// These two move a thing that has no body, whatever is in the way.
void thing_put(Thing *thing, Vec2 spot);
// It goes that share of the way.
void thing_ease(Thing *thing, Vec2 spot, float share);

// Moves `*value` toward `goal` by no more than `step`.
static inline void approach(float *value, float goal, float step) {
    *value += float_clamp(goal - *value, -step, step);
}

void spot_announce(Stage *stage, EventKind kind, Vec2 spot);
