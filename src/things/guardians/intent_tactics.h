// What a player who knows a guardian would do next to hurt it, leaving dodges aside.
#pragma once

#include "things/guardians/guardian.h"

typedef struct {
    bool holds; // The brake, with this tilt.
    Vec2 tilt;
    Vec2 goal;   // Otherwise the spot to roll to,
    float speed; // and the least speed at which to arrive.
} Intent;

static inline Intent intent_hold(Vec2 tilt) {
    return (Intent){true, tilt};
}

static inline Intent intent_roll(Vec2 goal) {
    return (Intent){.goal = goal};
}

// Rolls to within `slack` of a spot, and holds there.
static inline Intent intent_stand(const Stage *stage, Vec2 spot, float slack, Vec2 tilt) {
    return spots_apart(ball_spot(stage), spot) < slack ? intent_hold(tilt) : intent_roll(spot);
}

// `goal`, or a spot on the way to it that keeps the ball `radius` from `obstacle`.
Vec2 way_round(const Stage *stage, Vec2 goal, Vec2 obstacle, float radius);

typedef Intent Intender(const Stage *stage, const Thing *guardian);
Intender wrecker_intent, crab_intent, foundry_intent, lighthouse_intent, shade_intent;
