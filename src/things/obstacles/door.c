// A leaf hinged to a wall. It never hurts: a free one can be shoved aside, and a driven one bats.
#include "things/obstacles/kinds.h"
#include "things/obstacles/placed.h"

#define HINGE_RADIUS 0.32F
#define LEAF_BREADTH 0.4F
#define LONGEST_LEAF 0.8F // Of the site's breadth, so that it has room to swing.

static Design design(Mechanism *door, Site site) {
    float leaf = float_min(site.depth - HINGE_RADIUS, site.breadth * LONGEST_LEAF);
    door->gait = GAIT_STROKE;
    design_swing(door, leaf, (site.breadth - LEAF_BREADTH) / 2);
    mechanism_add_box(door, PIECE_BLOCK, 0, 0, leaf, LEAF_BREADTH);
    mechanism_add_circle(door, PIECE_MOUNT, 0, 0, HINGE_RADIUS);
    return (Design){.anchor = HINGE_RADIUS, .lever = leaf};
}

const ObstacleKind DOOR_OBSTACLE = {.name = "door",
                                    .stands = STANDS_AT_WALL,
                                    .least_depth = 2,
                                    .least_breadth = 3,
                                    .suits = 1 << SHAPE_DEAD_END | 1 << SHAPE_STRAIGHT |
                                             1 << SHAPE_CORNER,
                                    .design = design};

const ThingKind DOOR = {"door", PLACED_OBSTACLE(OBSTACLE_LENGTH)};
