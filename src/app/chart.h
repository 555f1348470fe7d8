// The map of the Labyrinth, painted a chunk at a time. It shows only what the player has seen, and
// costs the same however much that is: the page asks for just the chunks in view.
#pragma once

#include "worlds/labyrinth/progress.h"

enum { CHART_ROOM_PIXELS = 6, CHART_PIXELS = CHART_ROOM_PIXELS * CHUNK_ROOMS };

// A lantern or a gate.
typedef struct {
    RoomAt room;
    int32_t kind; // A TileKind.
} Landmark;

typedef struct {
    uint8_t pixels[CHART_PIXELS][CHART_PIXELS][4]; // RGBA. What has not been seen is clear.
    int32_t landmark_count;
    Landmark landmarks[CHUNK_AREA];
} Chart;

// False, with nothing painted, if no room of the chunk has been seen.
bool chart_paint(Chart *chart, const Progress *progress, ChunkAt at);

// How many rooms from the origin the farthest that has been seen lies, along either axis.
int chart_reach(const Progress *progress);
