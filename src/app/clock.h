// Turns the uneven times of a display's frames into a whole number of fixed ticks. Times are
// milliseconds.
#pragma once

enum { CLOCK_MOST_TICKS = 8 }; // In one frame. A longer stall is lost time, never a leap.

typedef struct {
    double last;   // When the latest frame began.
    float usual;   // The length of recent frames.
    float late;    // How much longer than that it was in coming.
    float jitter;  // Time held back to keep frames even.
    float seconds; // The length of this frame.
    float blend;   // How far this frame is from the previous tick to the latest: 0 to 1.
    float speed;   // Of play against real time. It starts at 1.
} Clock;

// Call when frames begin, and after each pause.
void clock_start(Clock *clock, double now);

// How many ticks to run in the frame at `now`.
int clock_advance(Clock *clock, double now);
