#include "app/clock.h"

#include "sim/input.h"

#define TICK_MS (1000.0F / TICKS_PER_SECOND)
#define MOST_JITTER_MS 3.0F // Browsers round their clocks, and call back a little late.
#define SMOOTHING 0.1F      // How quickly the usual frame follows the real ones.

void clock_start(Clock *clock, double now) {
    // From half way, jitter at 60 Hz cannot tip a frame into running no tick or two.
    *clock = (Clock){.last = now, .usual = TICK_MS, .blend = 0.5F, .speed = 1};
}

int clock_advance(Clock *clock, double now) {
    float real = float_clamp((float)(now - clock->last), 0, CLOCK_MOST_TICKS * TICK_MS);
    clock->last = now;
    clock->late = real - clock->usual;
    clock->usual = float_lerp(clock->usual, real, SMOOTHING);

    float owed = real + clock->jitter;
    float even = float_lerp(clock->usual, owed, SMOOTHING);
    float length = fabsf(owed - even) < MOST_JITTER_MS ? even : float_max(owed, 0);
    clock->jitter = owed - length;
    clock->seconds = length / 1000;

    float ticks = clock->blend + length * clock->speed / TICK_MS;
    clock->blend = ticks - floorf(ticks);
    return int_min((int)ticks, (int)ceilf(CLOCK_MOST_TICKS * clock->speed));
}
