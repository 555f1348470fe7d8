// The second guardian: a crab in a basin of currents, which charges at the ball. A charge across
// the open drain wedges it there, and a hard knock then sends it down. It comes back up through the
// floor, and the water turns. From the second phase it blows bubbles, which drift with the water;
// in the third the drain opens only after a charge has missed.
#pragma once

#include "things/guardians/guardian.h"

#define CRAB_RADIUS 1.35F
#define CRAB_KNOCK_SPEED 3.5F // Tiles a second.
#define DRAIN_RADIUS 1.15F
#define BUBBLE_RADIUS 0.42F

enum {
    CRAB_SURFACE = ACT_FIGHT,
    CRAB_PROWL,
    CRAB_AIM,
    CRAB_CHARGE,
    CRAB_DAZED,
    CRAB_WEDGED,
    CRAB_BURROW,
};
enum { CRAB_AIM_TICKS = 58, CRAB_WEDGED_TICKS = 270 };
enum { BUBBLE_SWELL_TICKS = 30, BUBBLE_TICKS = 330 };

// Its thing's `angle` is the way that it faces, and its `extent` how far it is above the floor.
typedef struct {
    Guardian guardian;
    Vec2 mark;         // Where its charge ends.
    ThingHandle drain; // The one whose turn it is.
    float stride;      // Tiles walked.
} Crab;

// A drain's `phase` is whether it is open, and its `extent` how far.
extern const ThingKind CRAB, DRAIN, BUBBLE;

void drain_set_open(Stage *stage, Thing *drain, bool open);
void bubble_spawn(Stage *stage, Vec2 spot, Vec2 velocity);

// Reverses every current of the arena.
void water_turn(Stage *stage);
