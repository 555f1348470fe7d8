#include "app/clock.h"
#include "base/random.h"
#include "check.h"
#include "sim/input.h"

static void ten_minutes_are_as_many_ticks_at_any_rate(void) {
    static const int RATES[] = {30, 60, 90, 120, 144, 0}; // 0 is uneven.
    for (int i = 0; i < COUNT_OF(RATES); i++) {
        Random random = random_stream(1, i, 0, "frames");
        Clock clock;
        double now = 123456.7;
        double end = now + 600000;
        clock_start(&clock, now);
        int ticks = 0;
        while (now < end) {
            now += RATES[i] ? 1000.0 / RATES[i] : random_float(&random, 0, 60);
            ticks += clock_advance(&clock, now);
            CHECK(clock.blend >= 0 && clock.blend < 1);
        }
        CHECK_NEAR(ticks, 600 * TICKS_PER_SECOND, 4);
    }
}

// Safari's clock counts whole milliseconds, and every browser calls back a little late.
static void a_coarse_clock_at_sixty_gives_even_frames(void) {
    Random random = random_stream(2, 0, 0, "lateness");
    Clock clock;
    clock_start(&clock, 0);
    for (int frame = 1; frame < 3600; frame++) {
        double now = floor(frame * 1000.0 / 60 + random_float(&random, 0, 1.5F));
        CHECK_EQUAL(clock_advance(&clock, now), 1);
        CHECK_NEAR(clock.seconds, TICK_SECONDS, 0.0006);
    }
}

static void an_hour_asleep_is_no_leap(void) {
    Clock clock;
    clock_start(&clock, 0);
    CHECK_EQUAL(clock_advance(&clock, 3600000), CLOCK_MOST_TICKS);
    CHECK_EQUAL(clock_advance(&clock, 3600017), 1);
    CHECK_EQUAL(clock_advance(&clock, 5), 0);
}

int main(void) {
    ten_minutes_are_as_many_ticks_at_any_rate();
    a_coarse_clock_at_sixty_gives_even_frames();
    an_hour_asleep_is_no_leap();
}
