// What the benchmarks in C share. Each prints its figures as JSON, for bench.js to judge.
#pragma once

#include <stdlib.h>
#include <time.h>

static inline double stopwatch_ms(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

enum { TIMES_MAX = 1 << 16 };

typedef struct {
    int count;
    double ms[TIMES_MAX];
} Times;

static inline void times_add(Times *times, double ms) {
    if (times->count < TIMES_MAX) times->ms[times->count++] = ms;
}

static inline int times_compare(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

// Zero if there are none.
static inline double times_quantile(Times *times, double share) {
    qsort(times->ms, (size_t)times->count, sizeof *times->ms, times_compare);
    return times->count ? times->ms[(int)(share * (times->count - 1) + 0.5)] : 0;
}
