// Turns the uneven times of a display's frames into a whole number of fixed ticks, and judges
// whether those frames are coming too slowly. Times are milliseconds.
#pragma once

#include <stdbool.h>

enum {
    CLOCK_MOST_TICKS = 8, // In one frame. A longer stall is lost time, never a leap.
    CLOCK_FULL_SCALE = 100,
    CLOCK_LEAST_SCALE = 50,
};

typedef struct {
    double last;   // The time of the previous frame.
    float usual;   // The length of recent frames.
    float jitter;  // Time held back to keep frames even.
    float seconds; // The length of this frame.
    float blend;   // How far this frame is from the previous tick to the latest: 0 to 1.
} Clock;

// Call when frames begin, and after each pause.
void clock_start(Clock *clock, double now);

// How many ticks to run in the frame at `now`.
int clock_advance(Clock *clock, double now);

// Lowers the resolution while frames are slow, and now and then tries it higher again.
// A zeroed one draws in full.
typedef struct {
    int lowered;    // Percentage points taken off the scale.
    int frames;     // In the present sample,
    float seconds;  // and how long they took.
    float slowness; // The mean frame before the first lowering, in seconds.
    int quick;      // Samples in a row that have not been slow.
    int raisings;   // Each makes the next wait longer.
    int rest;       // Samples to skip, after lowering proved to be no help.
} Pace;

void pace_note_frame(Pace *pace, float seconds);

// The percentage of the full resolution to draw at.
static inline int pace_scale(const Pace *pace) {
    return CLOCK_FULL_SCALE - pace->lowered;
}
