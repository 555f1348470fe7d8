// What fans, magnets and cannons share. A machine fills its tile, and works unless it is waiting
// for a signal.
#pragma once

#include "things/beat.h"

#define MACHINE_RADIUS 0.45F

// As in ThingKind.
void machine_start(Stage *stage, Thing *machine);
int machine_toll(const Thing *machine, Tile tile, int cost);

// One tick of a machine that runs steadily, or for the first half of each beat. Its `phase` is
// whether it is switched on, and its `extent` how far it has wound up. Returns the share of its
// strength that it has: none until it has been seen and heard to start.
float machine_run(Stage *stage, Thing *machine);
float machine_power(const Thing *machine);

// Adds to a mover's push what a `force` does to it, which for the ball is in tiles a second
// squared.
void machine_push(Mover *mover, Vec2 force);

// How far it is from its middle along its facing to a wall, a crate or a fixture, up to `reach`.
float machine_clear_way(Stage *stage, const Thing *machine, float reach);
