// A block, or a spiked wheel, that runs to and fro along a rail.
#include "things/obstacles/kinds.h"
#include "things/obstacles/placed.h"

#define LARGEST_SIZE 1.4F
#define RAIL_BREADTH 0.2F

static Design design(Mechanism *slider, Site site) {
    float half = float_min(site.breadth, LARGEST_SIZE) / 2;
    slider->gait = GAIT_SWING;
    slider->on_rail = true;
    slider->high = site.depth / 2 - half;
    slider->low = -slider->high;
    mechanism_add_box(slider, PIECE_RAIL, PIECE_FIXED, -site.depth / 2, site.depth / 2,
                      RAIL_BREADTH);
    if (site.head == PIECE_SPIKES)
        mechanism_add_circle(slider, PIECE_SPIKES, 0, 0, half);
    else
        mechanism_add_box(slider, PIECE_BLOCK, 0, -half, half, 2 * half);
    return (Design){.anchor = site.depth / 2, .lever = 1};
}

const ObstacleKind SLIDER_OBSTACLE = {.name = "slider",
                                      .stands = STANDS_IN_OPEN,
                                      .least_depth = 4,
                                      .least_breadth = 1,
                                      .ring = 2,
                                      .suits = (1 << SHAPE_COUNT) - 1,
                                      .design = design};

const ThingKind SLIDER = {"slider", PLACED_OBSTACLE(OBSTACLE_HEAD)};
