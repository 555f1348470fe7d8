// Keeps frames on time on a slow device, by choosing how finely to draw them and when to leave one
// out. A zeroed Pace draws every frame in full.
//
// With no GPU, the browser draws and composes on the cores that run the game. Once a frame is held
// up, each later one is composed a whole frame late, just as the next is being made, and that lasts
// until one is left out. So one is, which wins back a frame of delay between the hand and the ball.
#pragma once

#include "app/clock.h"
#include "base/numbers.h"

// Each step down takes a quarter off the resolution, but the last, which makes the picture plain.
enum { PACE_FULL_SCALE = 100, PACE_SCALE_STEP = 25, PACE_LEAST_SCALE = 50, PACE_LOWEST = 3 };

typedef struct {
    bool in_software;
    bool behind;   // A frame has been held up since one was last left out.
    int drawn;     // Frames since then.
    float work_ms; // How long a frame usually takes to make.

    int lowered;    // Steps down from the full quality.
    int frames;     // Drawn in the present sample,
    float seconds;  // and how long they took.
    float slowness; // The mean frame before the first lowering, in seconds.
    int steady;     // Samples in a row at this step.
    bool on_trial;  // The last step was upward.
    int failures;   // Steps up that were taken back. Each makes the next wait longer.
    int rest;       // Samples to skip, after lowering proved to be no help.
} Pace;

// Call once the clock has advanced. False if this frame is to be left out.
bool pace_begin_frame(Pace *pace, const Clock *clock);

// Call when the frame is made. Only a Pace that is `in_software` needs it.
void pace_end_frame(Pace *pace, const Clock *clock, double now);

// The percentage of the full resolution to draw at. It is lowered while frames are slow, and now
// and then tried higher again.
static inline int pace_scale(const Pace *pace) {
    return int_max(PACE_FULL_SCALE - pace->lowered * PACE_SCALE_STEP, PACE_LEAST_SCALE);
}

// Whether to leave out the grain of the stone, and whatever else is only ornament.
static inline bool pace_is_plain(const Pace *pace) {
    return pace->lowered == PACE_LOWEST;
}
