// A heavy bob that swings on a rod, which passes over the ball.
#include "things/obstacles/kinds.h"
#include "things/obstacles/placed.h"

#define PIVOT_RADIUS 0.3F
#define BOB_RADIUS 0.52F
#define ROD_BREADTH 0.14F

static Design design(Mechanism *pendulum, Site site) {
    float rod = float_min(site.depth, site.breadth) - PIVOT_RADIUS - BOB_RADIUS;
    pendulum->gait = GAIT_SWING;
    design_swing(pendulum, rod, site.breadth / 2 - BOB_RADIUS);
    mechanism_add_box(pendulum, PIECE_ROD, 0, 0, rod, ROD_BREADTH);
    mechanism_add_circle(pendulum, site.head, 0, rod, BOB_RADIUS);
    mechanism_add_circle(pendulum, PIECE_MOUNT, 0, 0, PIVOT_RADIUS);
    return (Design){.anchor = PIVOT_RADIUS, .lever = rod};
}

const ObstacleKind PENDULUM_OBSTACLE = {.name = "pendulum",
                                        .stands = STANDS_IN_OPEN | STANDS_AT_WALL,
                                        .least_depth = 3,
                                        .least_breadth = 4,
                                        .ring = 4,
                                        .suits = 1 << SHAPE_DEAD_END | 1 << SHAPE_STRAIGHT |
                                                 1 << SHAPE_T,
                                        .design = design};

const ThingKind PENDULUM = {"pendulum", PLACED_OBSTACLE(OBSTACLE_HEAD)};
