// The player's ball, and how it handles. Every world shares it.
#pragma once

#include "base/tick.h"
#include "map/post.h"
#include "sim/input.h"
#include "sim/loadout.h"
#include "sim/mover.h"

#define BALL_GRAVITY 30.0F         // Tiles a second squared, at full tilt.
#define BALL_DRAG 0.7F             // The share of speed lost each second.
#define BALL_RESISTANCE 0.9F       // Tiles a second squared. It holds the ball under a still hand.
#define BALL_BOUNCE 0.36F          // The share of speed kept off a wall.
#define BALL_BUMPER_KICK 12.0F     // Tiles a second.
#define BALL_KNOCKBACK 7.0F        // Tiles a second.
#define BALL_BRAKE_DRAG 11.0F      // The share of speed lost each second.
#define BALL_BRAKE_SECONDS 1.0F    // Of skidding, from full to empty.
#define BALL_RECHARGE_SECONDS 1.5F // From empty to full.
#define BALL_ANCHOR_SPEED 3.2F     // Tiles a second, below which the brake holds it fast.
#define BALL_RAM_SPEED 13.0F       // Tiles a second, from which CHARM_RAM holds.
#define BALL_TAP_TICKS 10          // A longer press is a hold.
#define BALL_SAFE_TICKS 75         // After a blow.
#define BALL_DEATH_TICKS 45        // From a death to the return.

// What the ball has done in the last tick, for charms and feats to reward.
enum {
    DEED_RATTLE = 1, // It has climbed out of a hole.
    DEED_SKIM = 2,   // It has skimmed one.
    DEED_LAND = 4,
    DEED_FLOAT = 8, // It has drifted over a gap to firm ground.
    DEED_SMASH = 16,
    DEED_PARRY = 32,
};

typedef struct {
    Mover mover;
    Patch patch;
    float brake_charge; // From 0 to 1.
    bool braking;
    bool anchored;     // The brake has caught: the tilt moves the world, and not the ball.
    bool brake_spent;  // It ran out, and works again only once it is full.
    int brake_ticks;   // For which it has been on.
    bool button_taken; // In this tick a thing uses the button, so it does not brake.
    int safe_ticks;    // While it lasts, nothing hurts.
    int held_ticks;    // While it lasts the ball is out of play: dead, or passing through a gate.
    Tile firm_ground;  // The last tile that it was on with only plain floor and walls round it.
    Vec2 braked_from;  // Its velocity as the brake came on.
    int deeds;
    bool tether_spent, ember_spent;
} Ball;

void ball_create(Ball *ball, const Space *space, const Loadout *loadout, Place place);

// Makes it the ball of that loadout, as it stands and moves.
void ball_refit(Ball *ball, const Space *space, const Loadout *loadout);

static inline Vec2 ball_velocity(const Ball *ball) {
    return body_velocity(ball->mover.body);
}

static inline void ball_set_velocity(Ball *ball, Vec2 velocity) {
    body_set_velocity(ball->mover.body, velocity);
}

// One tick of rolling on a tray seen from above. Returns the gravity that the tilt makes.
Vec2 ball_roll(Ball *ball, const Space *space, Input input, const Loadout *loadout);

// Makes `ball`, which is in `space`, go on just as `other` was in another.
void ball_take_over(Ball *ball, Space *space, const Ball *other);
