// A Mechanism built in Box2D: a fixed base, and a body on a joint for each link. Only movers
// meet it. A zeroed Linkage has no bodies.
//
// A `joint_error` is how far each joint is from where mechanism_pattern would have it at `tick`.
#pragma once

#include "sim/thing.h"
#include "things/obstacles/mechanism.h"

typedef struct {
    Body *base;
    Body *links[MECHANISM_MAX_LINKS];
    Joint *joints[MECHANISM_MAX_LINKS];
} Linkage;

// The mechanism is measured from `origin`. An automated one is built already moving.
void linkage_create(Linkage *linkage, const Space *space, const Thing *owner, Tile origin,
                    const Mechanism *mechanism, const Stance *joint_error, uint32_t tick);
void linkage_destroy(Linkage *linkage);

Stance linkage_joint_error(const Linkage *linkage, const Mechanism *mechanism, uint32_t tick);

// Sets the motors to follow the pattern through the next step, and to make up for `joint_error`.
void linkage_drive(Linkage *linkage, const Mechanism *mechanism, const Stance *joint_error,
                   uint32_t tick);

// One position of a joint less another: for a hinge, the short way round.
float linkage_difference(const Mechanism *mechanism, float a, float b);
