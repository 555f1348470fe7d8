// The kinds of moving obstacle. A kind is a file beside this one, and a row in kinds.c.
#pragma once

#include "map/shape.h"
#include "things/obstacles/mechanism.h"

// The box that an obstacle may fill. `depth` runs along its heading, from a wall if it has one.
typedef struct {
    float depth, breadth;
    PieceRole head; // PIECE_SPIKES, or in a gentler mood PIECE_BLOCK.
} Site;

// What a design says beyond its mechanism, in tiles.
typedef struct {
    float anchor; // How far into the site's depth the first joint is.
    float lever;  // How far its fastest piece travels for each unit of that joint's position.
} Design;

enum { STANDS_IN_OPEN = 1, STANDS_AT_WALL = 2 };

typedef struct {
    const char *name; // As in a template's "kinds".
    uint8_t stands;
    uint8_t least_depth, least_breadth; // Tiles.
    bool round;                         // It sweeps a circle.
    uint8_t ring;                       // The ring that has it for its own, or 0.
    uint8_t suits;                      // A bit for each Shape that has it by default.

    // Gives the joints, motion and pieces to a mechanism that knows only its mode, and has one
    // link.
    Design (*design)(Mechanism *mechanism, Site site);
} ObstacleKind;

extern const ObstacleKind *const OBSTACLE_KINDS[];
extern const int OBSTACLE_KIND_COUNT;

// Sets a hinge's limits so that a point `length` from it strays at most `stray` to either hand.
void design_swing(Mechanism *mechanism, float length, float stray);
