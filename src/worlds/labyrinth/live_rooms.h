// The things of the rooms round the ball. Those of its room and the eight beside it are simulated.
// Those of the sixteen beyond, which can just be seen, are in the pool but dormant, so nothing ever
// pops into view. A zeroed LiveRooms has none.
//
// A puzzle's loose things wait until the ball is in the room. If it leaves the puzzle unsolved, the
// room is set up again behind it.
#pragma once

#include "sim/stage.h"
#include "worlds/labyrinth/gen/maze.h"

enum { LIVE_REACH = 2, LIVE_SIZE = 2 * LIVE_REACH + 1 };
enum { ROOM_MAX_THINGS = TEMPLATE_MAX_THINGS + ROOM_MAX_OBSTACLES };

typedef struct {
    bool filled;
    RoomAt at;
    bool unsolved;   // It is a puzzle.
    bool disturbed;  // The ball has been in it since it was set up.
    int held_signal; // A solved puzzle's, which stays on.
    int count;
    ThingHandle things[ROOM_MAX_THINGS];
} LiveRoom;

typedef struct {
    LiveRoom rooms[LIVE_SIZE * LIVE_SIZE]; // By their coordinates, wrapped.
    RoomAt centre;
    bool whole; // Every room round `centre` is filled.
} LiveRooms;

// Sets up afresh the things of a room, as after it has been furnished again.
void live_rooms_renew(LiveRooms *live, Stage *stage, Maze *maze, RoomAt at);

// Call at the end of each tick. The ball may have jumped any distance.
void live_rooms_follow(LiveRooms *live, Stage *stage, Maze *maze, RoomAt centre);
