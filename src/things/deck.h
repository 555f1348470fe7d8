// A deck is a floor that moves, over a pit or over other floor: the turntable and the ferry. It
// drags along what rolls on it, and an anchored ball rides it exactly.
#pragma once

#include "sim/thing.h"

extern const ThingKind TURNTABLE, FERRY;

enum { TURNTABLE_SIZE, TURNTABLE_SECONDS, TURNTABLE_BRIDGE };
enum { FERRY_SIZE, FERRY_SPEED, FERRY_DRIVE };
enum { FERRY_SHUTTLES, FERRY_SLIDES };

// The state of a turntable. Its `angle` is how far it has turned from its facing.
typedef struct {
    float spin; // Radians a second, clockwise.
} Turntable;

// Carries `mover` at `velocity` in this tick, if it is on the deck: its middle is `inside` tiles
// within the edge. A deck's `phase` is whether it has the ball.
void deck_carry(Stage *stage, Thing *deck, Mover *mover, float inside, Vec2 velocity);

// The autopilot's price for a tile that a deck passes over, `aside` tiles from the best line.
int deck_toll(int cost, float aside);
