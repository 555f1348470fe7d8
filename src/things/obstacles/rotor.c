// A bar that turns about a hub. A free one is lopsided, so that the tilt can swing it.
#include "things/obstacles/kinds.h"
#include "things/obstacles/placed.h"

#define HUB_RADIUS 0.42F
#define BAR_BREADTH 0.36F
#define HEAD_RADIUS 0.4F
#define TAIL_LENGTH 0.9F

static Design design(Mechanism *rotor, Site site) {
    float arm = site.depth / 2 - HEAD_RADIUS;
    rotor->gait = GAIT_SPIN;
    mechanism_add_box(rotor, PIECE_BLOCK, 0, rotor->automated ? -arm : -TAIL_LENGTH, arm,
                      BAR_BREADTH);
    mechanism_add_circle(rotor, site.head, 0, arm, HEAD_RADIUS);
    if (rotor->automated) mechanism_add_circle(rotor, site.head, 0, -arm, HEAD_RADIUS);
    mechanism_add_circle(rotor, PIECE_MOUNT, 0, 0, HUB_RADIUS);
    return (Design){.anchor = site.depth / 2, .lever = arm};
}

const ObstacleKind ROTOR_OBSTACLE = {.name = "rotor",
                                     .stands = STANDS_IN_OPEN,
                                     .least_depth = 4,
                                     .least_breadth = 4,
                                     .round = true,
                                     .ring = 1,
                                     .suits = 1 << SHAPE_CORNER | 1 << SHAPE_T | 1 << SHAPE_CROSS,
                                     .design = design};

const ThingKind ROTOR = {"rotor", PLACED_OBSTACLE(OBSTACLE_TURN)};
