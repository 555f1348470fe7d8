// Sparks, rings, chips and shake: what each event looks like. Particles come from a fixed pool,
// where the newest replaces the oldest, and are measured from the ball, as the camera is.
#pragma once

#include "base/random.h"
#include "view/paint.h"

enum { MAX_PARTICLES = 160 };

typedef struct Burst Burst;

typedef struct {
    const Burst *burst;
    Vec2 from, travel;
    float size;
    int age, life; // Ticks.
} Particle;

// All zero is a fresh start.
typedef struct {
    Particle particles[MAX_PARTICLES]; // The oldest first.
    int count;
    Random random;
    float shake; // Tiles.
    float alarm; // From 0 to 1, just hurt.
} Effects;

void effects_tick(Effects *effects, const Stage *stage);
void effects_paint(const Effects *effects, DrawContext *scene);
