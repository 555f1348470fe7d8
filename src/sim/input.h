// All that a player can do in one tick. Tilt, touch, keys, a gamepad, a replay and the autopilot
// each produce this and nothing else.
#pragma once

#include "base/tick.h"
#include "base/vec.h"

enum { INPUT_FULL = 127 };

// Replays store these numbers: add only at the end.
typedef enum {
    ASSIST_SLOW,   // Only the clock that paces the ticks knows of it.
    ASSIST_RAILS,  // The ball cannot roll into a pit.
    ASSIST_UNHURT, // Nothing hurts, and a fall costs only the way back.
    ASSIST_COUNT
} Assist;

// Likewise.
typedef enum {
    COMMAND_NONE,
    COMMAND_TRAVEL,  // To the lit lantern in room (x, y).
    COMMAND_UPGRADE, // Take choice x of the offer.
    COMMAND_RETRY,   // After a death behind a gate.
    COMMAND_LEAVE,   // Give up on the world behind a gate.
    COMMAND_BUY,     // Item y of the Ware x.
    COMMAND_OUTFIT,  // Choice y of the OutfitPart x.
    COMMAND_ASSIST,  // x has a bit for each Assist that is on from now.
    COMMAND_COUNT
} CommandKind;

typedef struct {
    CommandKind kind;
    int32_t x, y;
} Command;

typedef struct {
    int8_t x, y; // Gravity on screen, from -INPUT_FULL to INPUT_FULL.
    bool button;
    Command command;
} Input;

// The tilt as a vector no longer than 1.
static inline Vec2 input_tilt(Input input) {
    return vec2_limit(vec2((float)input.x / INPUT_FULL, (float)input.y / INPUT_FULL), 1);
}

static inline Input input_from_tilt(Vec2 tilt, bool button) {
    Vec2 scaled = vec2_scale(vec2_limit(tilt, 1), INPUT_FULL);
    return (Input){(int8_t)floorf(scaled.x + 0.5F), (int8_t)floorf(scaled.y + 0.5F), button};
}
