// A ram that thrusts out of a housing on a wall. It is solid all the way back, so the ball can
// never get behind its head.
#include "things/obstacles/kinds.h"
#include "things/obstacles/placed.h"

#define WIDEST_HOUSING 1.3F
#define HOUSING_LIP 0.1F
#define HEAD_LENGTH 0.4F
#define WALL_DEPTH 0.9F // How far the ram draws back into the wall.

static Design design(Mechanism *piston, Site site) {
    float breadth = float_min(site.breadth, WIDEST_HOUSING);
    float housing = (site.depth - HEAD_LENGTH - WALL_DEPTH) / 2;
    float ram = breadth - 2 * HOUSING_LIP;
    piston->gait = GAIT_STROKE;
    piston->on_rail = piston->sheathed = true;
    piston->high = housing + WALL_DEPTH;
    mechanism_add_box(piston, PIECE_BLOCK, 0, -WALL_DEPTH, housing, ram);
    mechanism_add_box(piston, site.head, 0, housing, housing + HEAD_LENGTH, ram);
    mechanism_add_box(piston, PIECE_MOUNT, PIECE_FIXED, 0, housing, breadth);
    return (Design){.lever = 1};
}

const ObstacleKind PISTON_OBSTACLE = {.name = "piston",
                                      .stands = STANDS_AT_WALL,
                                      .least_depth = 2,
                                      .least_breadth = 1,
                                      .ring = 3,
                                      .suits = (1 << SHAPE_COUNT) - 1,
                                      .design = design};

const ThingKind PISTON = {"piston", PLACED_OBSTACLE(OBSTACLE_HEAD)};
