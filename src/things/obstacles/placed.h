// An obstacle as a level or a room places it. It stands on its tile and reaches `length` tiles
// along its facing, counting its own. One that goes round reaches as far on every side.
#pragma once

#include "things/beat.h"
#include "things/obstacles/obstacle.h"

// Its options, after those of its beat.
enum { OBSTACLE_MODE = BEAT_OPTION_COUNT, OBSTACLE_LENGTH, OBSTACLE_HEAD, OBSTACLE_TURN };
enum { OBSTACLE_DRIVEN, OBSTACLE_FREE };
enum { OBSTACLE_SPIKED, OBSTACLE_BLUNT };

extern const Option OBSTACLE_OPTIONS[];
extern const ThingKind ROTOR, SLIDER, PENDULUM, DOOR, PISTON, FLAIL;

// Designs the mechanism of the ObstacleKind that has the thing's name.
void placed_obstacle_start(Stage *stage, Thing *thing);
void placed_obstacle_follow(Stage *stage, Thing *thing);

// All of such a kind but its name. It has the options up to `last_option`.
#define PLACED_OBSTACLE(last_option)                                                               \
    .edition = 2, .options = OBSTACLE_OPTIONS, .option_count = (last_option) + 1, .faces = true,   \
    .state_size = sizeof(Obstacle), .start = placed_obstacle_start, .stop = obstacle_stop,         \
    .before_physics = obstacle_drive, .after_physics = placed_obstacle_follow,                     \
    .toll = obstacle_toll
