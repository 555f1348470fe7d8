#include "app/pace.h"

#include "base/numbers.h"

// A frame was held up if it began or ended this much later than is usual.
#define LATE_START_MS 1.8F
#define LATE_END_MS 0.7F
#define SMOOTHING 0.05F   // How quickly the usual work follows the real.
enum { LEAST_DRAWN = 6 }; // Frames, between two that are left out.

#define SAMPLE_SECONDS 1.5F
#define SLOW_FRAME_SECONDS (1.0F / 48)
#define WORTHWHILE 0.9F // Lowering must shorten frames to this share, or it is undone.
enum { REST_SAMPLES = 120, STEADY_SAMPLES = 4, MOST_FAILURES = 4 };

// After enough samples in a row at one step, tries a higher one.
static void raise_in_time(Pace *pace, int step) {
    if (++pace->steady < STEADY_SAMPLES << (2 * pace->failures)) return;
    pace->lowered = step;
    pace->steady = 0;
    pace->on_trial = true;
}

static void choose_quality(Pace *pace, float mean) {
    if (pace->rest > 0) {
        pace->rest--;
    } else if (mean <= SLOW_FRAME_SECONDS) {
        if (pace->lowered > 0) raise_in_time(pace, pace->lowered - 1);
    } else if (pace->lowered < PACE_LOWEST) {
        if (pace->lowered == 0) pace->slowness = mean;
        pace->failures = int_min(pace->failures + pace->on_trial, MOST_FAILURES);
        pace->on_trial = false;
        pace->lowered++;
        pace->steady = 0;
    } else if (mean > pace->slowness * WORTHWHILE) {
        // A phone that saves power holds frames at 30 a second, whatever is in them.
        pace->lowered = pace->steady = pace->failures = 0;
        pace->rest = REST_SAMPLES;
    } else {
        // It seems to have helped, but a stall may have swollen `slowness`: measure that again.
        raise_in_time(pace, 0);
    }
}

bool pace_begin_frame(Pace *pace, const Clock *clock) {
    pace->seconds += clock->seconds;
    pace->behind |= clock->late > LATE_START_MS;
    if (pace->in_software && pace->behind && pace->drawn == LEAST_DRAWN) {
        pace->behind = false;
        pace->drawn = 0;
        return false;
    }
    pace->drawn = int_min(pace->drawn + 1, LEAST_DRAWN);
    pace->frames++;
    if (pace->seconds >= SAMPLE_SECONDS) {
        choose_quality(pace, pace->seconds / (float)pace->frames);
        pace->frames = 0;
        pace->seconds = 0;
    }
    return true;
}

void pace_end_frame(Pace *pace, const Clock *clock, double now) {
    float work = (float)(now - clock->last), most = pace->work_ms + LATE_END_MS;
    pace->behind |= work > most && pace->drawn > 0;
    pace->work_ms = float_lerp(pace->work_ms, float_min(work, most), SMOOTHING);
}
