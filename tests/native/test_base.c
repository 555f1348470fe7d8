#include "base/random.h"
#include "base/trig.h"
#include "check.h"

static void trigonometry_agrees_with_libm(void) {
    for (int i = -20000; i <= 20000; i++) {
        float angle = (float)i * 0.0137F;
        CHECK_NEAR(trig_sin(angle), sin((double)angle), 2e-6);
        CHECK_NEAR(trig_cos(angle), cos((double)angle), 2e-6);
        Vec2 v = vec2_scale(trig_direction(angle), 3);
        CHECK_NEAR(trig_wrap(trig_atan2(v.y, v.x) - (float)atan2((double)v.y, (double)v.x)), 0,
                   2e-6);
    }
    CHECK(trig_sin(0) == 0 && trig_cos(0) == 1);
}

static void division_rounds_down(void) {
    CHECK_EQUAL(floor_div(-1, 12), -1);
    CHECK_EQUAL(floor_div(-12, 12), -1);
    CHECK_EQUAL(floor_div(-13, 12), -2);
    CHECK_EQUAL(floor_div(11, 12), 0);
    CHECK_EQUAL(floor_mod(-1, 12), 11);
}

static void first_draws_of_neighbouring_streams_are_even(void) {
    enum { SIDE = 200, BUCKETS = 10 };
    int counts[BUCKETS] = {0};
    int agreements = 0;
    for (int y = -SIDE / 2; y < SIDE / 2; y++) {
        for (int x = -SIDE / 2; x < SIDE / 2; x++) {
            Random spikes = random_stream(7, x, y, "spikes");
            Random gold = random_stream(7, x, y, "gold");
            int draw = random_below(&spikes, BUCKETS);
            counts[draw]++;
            agreements += draw == random_below(&gold, BUCKETS);
        }
    }
    const double even = (double)SIDE * SIDE / BUCKETS;
    for (int i = 0; i < BUCKETS; i++) CHECK_NEAR(counts[i], even, even * 0.06);
    CHECK_NEAR(agreements, even, even * 0.06);
}

int main(void) {
    trigonometry_agrees_with_libm();
    division_rounds_down();
    first_draws_of_neighbouring_streams_are_even();
}
