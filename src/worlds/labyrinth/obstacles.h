// The moving obstacles round the ball, in play. Those of its room and the eight beside it are
// simulated: rooms ahead are built, and rooms behind torn down, one a tick. Farther out an
// automated obstacle is posed from the tick and a free one eases to rest, so nothing ever jumps.
//
// A zeroed Obstacles is ready. Its bodies belong to the Space's physics, and go when that does.
#pragma once

#include "things/obstacles/linkage.h"
#include "worlds/labyrinth/gen/maze.h"

enum { OBSTACLE_BAYS = 4 }; // Along each side. No two of the nine rooms share a bay.

typedef struct {
    Mechanism mechanism;
    Linkage linkage;
    // How far it is from its pattern, or from rest: now, and a tick ago.
    Stance joint_error, joint_error_before;
} Obstacle;

// The obstacles of a room that is among the nine, or lately was.
typedef struct {
    RoomAt at;
    bool simulated;
    int count;
    Obstacle obstacles[ROOM_MAX_OBSTACLES];
} ObstacleBay;

typedef struct {
    uint32_t tick; // Their own clock, which stands while the Labyrinth does.
    ObstacleBay bays[OBSTACLE_BAYS * OBSTACLE_BAYS];
} Obstacles;

// Call once after each physics step, when the ball and the origin have been moved. The ball may
// have jumped any distance.
void obstacles_tick(Obstacles *obstacles, const Space *space, Maze *maze, Place ball);

// The pieces of `room->obstacles[index]`, from the room's corner, `ahead` ticks from now. From -1
// to 0 that interpolates, for drawing. Beyond 0 an automated obstacle follows its pattern and a
// free one stays as it is. Any room will do, near or far. Returns how many.
int obstacles_pose(const Obstacles *obstacles, const Room *room, int index, float ahead,
                   Piece pieces[MECHANISM_MAX_PIECES]);

uint64_t obstacles_hash(const Obstacles *obstacles, uint64_t hash);
