// What the map of the Labyrinth shows, a chunk at a time. It is only what the player has seen, and
// costs the same however much that is: the page asks for just the chunks in view.
#pragma once

#include "worlds/labyrinth/progress.h"

// A lantern or a gate.
typedef struct {
    RoomAt room;
    int32_t kind; // A TileKind.
} Landmark;

typedef struct {
    int32_t ring;
    uint8_t doors[CHUNK_AREA]; // By room_index. 0 for a room that has not been seen.
    int32_t landmark_count;
    Landmark landmarks[CHUNK_AREA];
} Chart;

// False, with nothing filled in, if no room of the chunk has been seen.
bool chart_survey(Chart *chart, const Progress *progress, ChunkAt at);

// How many rooms from the origin the farthest that has been seen lies, along either axis.
int chart_reach(const Progress *progress);

// Of all the lit lanterns in order of their distance from the ball, the one that follows `room`.
// The ball's own room comes first, lantern or no. False after the last.
bool chart_next_lantern(const Progress *progress, RoomAt *room);
