// A spiked ball on a chain, whirled round a post or left to tumble about it.
#include "things/obstacles/kinds.h"
#include "things/obstacles/placed.h"

#define POST_RADIUS 0.36F
#define HEAD_RADIUS 0.48F
#define CHAIN_BREADTH 0.26F

static Design design(Mechanism *flail, Site site) {
    float chain = site.depth / 2 - HEAD_RADIUS;
    flail->gait = GAIT_SPIN;
    flail->link_count = MECHANISM_MAX_LINKS;
    flail->link_length = chain / MECHANISM_MAX_LINKS;
    mechanism_add_circle(flail, PIECE_MOUNT, 0, 0, POST_RADIUS);
    for (int link = 0; link < flail->link_count; link++)
        mechanism_add_box(flail, PIECE_CHAIN, link, 0, flail->link_length, CHAIN_BREADTH);
    mechanism_add_circle(flail, PIECE_SPIKES, flail->link_count - 1, flail->link_length,
                         HEAD_RADIUS);
    return (Design){.anchor = site.depth / 2, .lever = chain};
}

const ObstacleKind FLAIL_OBSTACLE = {.name = "flail",
                                     .stands = STANDS_IN_OPEN,
                                     .least_depth = 4,
                                     .least_breadth = 4,
                                     .round = true,
                                     .ring = 5,
                                     .suits = 1 << SHAPE_DEAD_END | 1 << SHAPE_CROSS,
                                     .design = design};

const ThingKind FLAIL = {"flail", PLACED_OBSTACLE(OBSTACLE_TURN)};
