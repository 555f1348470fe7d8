#include "app/clock.h"

#include "sim/input.h"

#define TICK_MS (1000.0F / TICKS_PER_SECOND)
#define MOST_JITTER_MS 3.0F // Browsers round their clocks, and call back a little late.
#define SMOOTHING 0.1F      // How quickly the usual frame follows the real ones.

#define SAMPLE_SECONDS 1.5F
#define SLOW_FRAME_SECONDS (1.0F / 48)
#define WORTHWHILE 0.9F // Lowering must shorten frames to this share, or it is undone.
enum { SCALE_STEP = 25, REST_SAMPLES = 120, QUICK_SAMPLES = 4, MOST_RAISINGS = 4 };

void clock_start(Clock *clock, double now) {
    // From half way, jitter at 60 Hz cannot tip a frame into running no tick or two.
    *clock = (Clock){.last = now, .usual = TICK_MS, .blend = 0.5F};
}

int clock_advance(Clock *clock, double now) {
    float real = float_clamp((float)(now - clock->last), 0, CLOCK_MOST_TICKS * TICK_MS);
    clock->last = now;
    clock->usual = float_lerp(clock->usual, real, SMOOTHING);

    float owed = real + clock->jitter;
    float even = float_lerp(clock->usual, owed, SMOOTHING);
    float length = fabsf(owed - even) < MOST_JITTER_MS ? even : float_max(owed, 0);
    clock->jitter = owed - length;
    clock->seconds = length / 1000;

    float ticks = clock->blend + length / TICK_MS;
    clock->blend = ticks - floorf(ticks);
    return int_min((int)ticks, CLOCK_MOST_TICKS);
}

void pace_note_frame(Pace *pace, float seconds) {
    pace->frames++;
    pace->seconds += seconds;
    if (pace->seconds < SAMPLE_SECONDS) return;
    float mean = pace->seconds / (float)pace->frames;
    pace->frames = 0;
    pace->seconds = 0;

    if (pace->rest > 0) {
        pace->rest--;
    } else if (mean <= SLOW_FRAME_SECONDS) {
        if (pace->lowered == 0 || ++pace->quick < QUICK_SAMPLES << (2 * pace->raisings)) return;
        pace->lowered -= SCALE_STEP;
        pace->raisings = int_min(pace->raisings + 1, MOST_RAISINGS);
    } else if (pace_scale(pace) > CLOCK_LEAST_SCALE) {
        if (pace->lowered == 0) pace->slowness = mean;
        pace->lowered += SCALE_STEP;
    } else if (mean > pace->slowness * WORTHWHILE) {
        // A phone that saves power holds frames at 30 a second, whatever is in them.
        *pace = (Pace){.rest = REST_SAMPLES};
    }
    pace->quick = 0;
}
