// What every native test needs. A failed check prints its place and ends the test.
#pragma once

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#define CHECK_THAT(condition, ...)                                                                 \
    do {                                                                                           \
        if (!(condition)) {                                                                        \
            fprintf(stderr, "%s:%d: %s: failed: %s\n  ", __FILE__, __LINE__, __func__,             \
                    #condition);                                                                   \
            fprintf(stderr, __VA_ARGS__);                                                          \
            fputc('\n', stderr);                                                                   \
            abort();                                                                               \
        }                                                                                          \
    } while (0)

#define CHECK(condition) CHECK_THAT(condition, "it is false")

#define CHECK_EQUAL(actual, expected)                                                              \
    do {                                                                                           \
        long long got_ = (long long)(actual);                                                      \
        long long wanted_ = (long long)(expected);                                                 \
        CHECK_THAT(got_ == wanted_, "%s is %lld, not %lld", #actual, got_, wanted_);               \
    } while (0)

#define CHECK_NEAR(actual, expected, tolerance)                                                    \
    do {                                                                                           \
        double got_ = (actual);                                                                    \
        double wanted_ = (expected);                                                               \
        CHECK_THAT(fabs(got_ - wanted_) <= (tolerance), "%s is %g, not %g", #actual, got_,         \
                   wanted_);                                                                       \
    } while (0)

// How many cases to try: a quick sample, or all of them under `make soak`.
static inline int check_cases(int quick, int soak) {
    return getenv("PLUMB_SOAK") ? soak : quick;
}
