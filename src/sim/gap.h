// Holes and pits: how they draw a mover in, and its fall.
//
// A hole is a funnel. Its lip pulls gently at first and then harder than any tilt, and takes speed
// from what crosses it. So a slow ball drops, a fast one is swung round the rim and may come out in
// another direction, and a very fast one skips across.
#pragma once

#include "map/hole.h"
#include "sim/mover.h"

typedef struct Stage Stage;

#define GAP_OVERHANG 0.12F // Tiles by which a mover's middle may pass the edge of a pit.

typedef struct {
    Vec2 pull;  // Tiles a second squared.
    float drag; // The share of speed lost each second.
} Lip;

// What the holes near it will do to a mover in this tick.
Lip gap_lip(const Mover *mover, Vec2 velocity);

// After the physics, for a mover that is on the floor: sets it falling if nothing holds it up.
void gap_settle(Stage *stage, Mover *mover);

Vec2 gap_falling_velocity(const Mover *mover);

// One tick of a fall. True once it is out of sight.
bool gap_fall(Mover *mover);

// How far the mover could go before it began to fall, in tiles, if that is less than one.
float gap_clearance(const Mover *mover, uint32_t tick);
