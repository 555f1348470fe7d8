// The kinds of floor and thing that the ball is about to meet, for lines of help and the music.
#pragma once

#include "sim/stage.h"

enum { NEARBY_MAX = 48 }; // Any more kinds wait until some of these have been left behind.

typedef struct {
    const char *names[NEARBY_MAX]; // Of TileRows and ThingKinds, each once.
    int count;
} Nearby;

// What is within PATCH_MOST_REACH tiles, and not shut off by a wall.
Nearby nearby_find(const Stage *stage);

// `name` is the very pointer that its row or kind holds.
bool nearby_has(const Nearby *nearby, const char *name);
