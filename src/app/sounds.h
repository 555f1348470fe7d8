// What the player hears of a stage: its events as they reach the ball, and the ball's own rolling.
#pragma once

#include "sim/stage.h"

typedef struct {
    EventKind kind;
    Cue cue;             // Of an EVENT_CUE.
    const char *subject; // Likewise.
    float amount;
    float pan;      // From -1 on the left to 1 on the right.
    float distance; // From the ball, in tiles.
} Sound;

enum { SOUNDS_MAX = 2 * EVENTS_PER_TICK }; // More in one frame could not be told apart.

typedef struct {
    Sound list[SOUNDS_MAX];
    int count;
    bool anchored; // As of the last tick.
} Sounds;

// Adds those of the tick that has just run. The brake catching and letting go are cues of "anchor".
void sounds_add_tick(Sounds *sounds, const Stage *stage);

typedef struct {
    int speed; // In tenths of a tile a second.
    bool skidding;
    const char *floor; // The name of its TileRow.
} Rolling;

// A ball that is off the floor has no speed.
Rolling sounds_rolling(const Ball *ball);
