// Turns whatever the player is holding into the Input of a tick. The page reports the raw state of
// each device; the one that steered last is the one that counts.
#pragma once

#include "app/tilt.h"
#include "sim/input.h"

// web/ knows these by number.
typedef enum { CONTROL_TILT, CONTROL_TOUCH, CONTROL_KEYS, CONTROL_GAMEPAD, CONTROL_COUNT } Control;

typedef struct {
    bool tilt_off;     // The player prefers the stick on screen.
    float sensitivity; // At 1, full force comes at 20 degrees.
    bool invert_x, invert_y;
} TiltSettings;

typedef struct {
    Tilt tilt;
    TiltSettings settings;

    Vec2 push[CONTROL_COUNT]; // Each stick's reach, and the keys as -1, 0 or 1.
    bool held[CONTROL_COUNT]; // Each one's button.
    bool tapped;              // A button went down since the last tick, however briefly.
    Control steering;         // The last to steer, tilt aside.
    bool chosen;              // Whether the player has steered with it, or it is only a guess.
    Vec2 eased_keys;
    Command command; // For the next tick.
} Controls;

void controls_init(Controls *controls);

// Goes back to tilt if there is any, and otherwise to `usual`, until the player steers with
// something else.
void controls_suggest(Controls *controls, Control usual);

// The state of one device. Every device's button works, whichever steers.
void controls_report(Controls *controls, Control device, Vec2 push, bool button);

Control controls_in_use(const Controls *controls);

// Drops what is left over from before a pause: a tap, and the keys' momentum.
void controls_rest(Controls *controls);

// The steering at this moment, which may be newer than the last tick's.
Vec2 controls_force(const Controls *controls);

// The force that tilt would give, for trying the settings out. With no level, this grip becomes it.
Vec2 controls_preview_tilt(Controls *controls);

// Call once for each tick.
Input controls_latch(Controls *controls);
