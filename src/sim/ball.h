// The player's ball, and how it handles. All four worlds share it.
#pragma once

#include "map/post.h"
#include "sim/input.h"
#include "sim/mover.h"
#include "sim/perks.h"

#define BALL_GRAVITY 30.0F         // Tiles a second squared, at full tilt.
#define BALL_TOP_SPEED 17.0F       // Tiles a second.
#define BALL_DRAG 0.7F             // The share of speed lost each second.
#define BALL_RESISTANCE 0.9F       // Tiles a second squared. It holds the ball under a still hand.
#define BALL_BOUNCE 0.36F          // The share of speed kept off a wall.
#define BALL_BUMPER_KICK 12.0F     // Tiles a second.
#define BALL_KNOCKBACK 7.0F        // Tiles a second.
#define BALL_BRAKE_DRAG 11.0F      // The share of speed lost each second.
#define BALL_BRAKE_SECONDS 1.0F    // From full to empty.
#define BALL_RECHARGE_SECONDS 1.5F // From empty to full.
#define BALL_RAM_SPEED 13.0F       // Tiles a second, from which PERK_RAM holds.
#define BALL_SAFE_TICKS 75         // After a blow.
#define BALL_DEATH_TICKS 45        // From a death to the return.

typedef struct {
    Mover mover;
    float brake_charge; // From 0 to 1.
    bool braking;
    bool brake_spent; // It ran out, and works again only once it is full.
    int safe_ticks;   // While it lasts, nothing hurts.
    int held_ticks;   // While it lasts the ball is out of play: dead, or passing through a gate.
} Ball;

void ball_create(Ball *ball, const Space *space, Place place);

static inline Vec2 ball_velocity(const Ball *ball) {
    return body_velocity(ball->mover.body);
}

static inline void ball_set_velocity(Ball *ball, Vec2 velocity) {
    body_set_velocity(ball->mover.body, velocity);
}

// One tick of rolling on a tray seen from above: resistance, the brake and the top speed.
// Returns the gravity that the tilt makes.
Vec2 ball_roll(Ball *ball, Input input, const Perks *perks);

// Sends it off along `direction` at no less than `speed`, keeping its motion across that.
void ball_throw(Ball *ball, Vec2 direction, float speed);
