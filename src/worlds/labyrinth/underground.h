// The cavern that lies under the Labyrinth near the ball. It is built in slices as the ball nears
// its gate, and joined to the maze by a mouth in the wall nearest to that gate. While the ball is
// in it, the cavern is the Labyrinth's inner stage; the two pass the ball to and fro with no cut.
//
// An Underground owns its cavern, and that cavern's stage whenever it is not the inner one.
#pragma once

#include "worlds/caverns/caverns.h"
#include "worlds/labyrinth/gen/cavern_mouth.h"

typedef struct {
    // The Labyrinth's map: the maze, with the mouth's first tiles added and the gate taken away. It
    // is safe to read with a tile of a cavern that has gone.
    TileMap map;
    Maze *maze;

    Cavern *cavern; // NULL if there is none, and then the rest means nothing.
    Tile gate;
    Setup setup;
    Stage *stage; // NULL until the cavern is whole.
} Underground;

void underground_init(Underground *underground, Maze *maze);

// Lets the cavern go. `outer` is the Labyrinth's stage, here and below.
void underground_close(Underground *underground, Stage *outer);

// Begins the cavern of the nearest gate, if one is near `room`. The last is kept until then. If no
// wall suits a mouth there is no cavern, and the gate stays to be entered like a Well's.
void underground_dig_near(Underground *underground, Stage *outer, RoomAt room);

// The way in to the cavern of the gate in `room`, or NULL if that has not been begun.
const Mouth *underground_mouth(const Underground *underground, RoomAt room);

// Call on each tick that the ball spends in the Labyrinth. True if it has rolled in.
bool underground_take_ball(Underground *underground, Stage *outer);

// Call on each tick that it spends in the cavern. True if it has rolled out.
bool underground_yield_ball(Underground *underground, Stage *outer);

// Makes the cavern afresh, with the ball just inside it.
void underground_retry(Underground *underground, Stage *outer);

// Brings the mouths down behind a ball that has come out with the key.
void underground_collapse(Underground *underground, Stage *outer);
