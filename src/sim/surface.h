// How floors move whatever is on them. The ball and every loose thing roll by this one code, which
// reads the rows of map/tile_kinds.h and knows no floor by name.
#pragma once

#include "sim/mover.h"

typedef struct Stage Stage;

// What it is on. In the air, or carried, that is plain.
const Surface *surface_under(const Mover *mover);

// The velocity of the solid ground beneath it: a belt's or a ferry's, and otherwise zero.
Vec2 surface_ground_velocity(const Mover *mover);

// Before the physics: sets its velocity for the step. `brake` is the share of its speed that a
// brake would take each second from a floor with full grip.
void surface_roll(Mover *mover, const Space *space, Vec2 gravity, float brake);

// Before the physics, instead of surface_roll: makes it move at `velocity` whatever the gravity.
void surface_hold(Mover *mover, Vec2 gravity, Vec2 velocity);

// Sends it into the air for that long.
void surface_launch(Mover *mover, float seconds);

// After the physics: leaps, landings, falls, and floors that give way. `before` is the floor that
// it was on. True once it has fallen out of sight.
bool surface_settle(Stage *stage, Mover *mover, TileLayers before);
