// A Mechanism in play, as a thing. A driven one needs bodies only while something is within its
// reach; otherwise it is posed from the tick, so it keeps its beat even while it is dormant.
#pragma once

#include "sim/thing.h"
#include "things/obstacles/linkage.h"

// The `state` of such a thing.
typedef struct {
    Mechanism mechanism; // Measured from `origin`.
    Tile origin;
    Linkage linkage;
    // How far it is from its pattern, or from rest: now, and a tick ago.
    Stance joint_error, joint_error_before;
} Obstacle;

extern const ThingKind OBSTACLE;

// `mechanism` is measured from the top-left corner of `origin`. NULL if the pool is full.
Thing *obstacle_spawn(Stage *stage, const Mechanism *mechanism, Tile origin);

// Its pieces, from its origin, `ahead` ticks from now. From -1 to 0 that interpolates, for drawing.
// Returns how many.
int obstacle_pose(const Stage *stage, const Thing *thing, float ahead,
                  Piece pieces[MECHANISM_MAX_PIECES]);

// The functions of every kind whose state is an Obstacle.
void obstacle_stop(Stage *stage, Thing *thing);
void obstacle_drive(Stage *stage, Thing *thing);
void obstacle_follow(Stage *stage, Thing *thing);
int obstacle_toll(const Thing *thing, Tile tile, int cost);
