// How finely frames are drawn, and which are left out, on devices of each speed.
#include "app/pace.h"
#include "base/numbers.h"
#include "check.h"

#define FRAME_MS (1000.0 / 60)
#define WORK_MS 0.2

typedef struct {
    Pace pace;
    Clock clock;
} Device;

// A frame that begins `gap` after the last and takes `work` to make. Returns whether it is drawn.
static bool frame(Device *device, double gap, double work) {
    double now = device->clock.last + gap;
    clock_advance(&device->clock, now);
    bool drawn = pace_begin_frame(&device->pace, &device->clock);
    pace_end_frame(&device->pace, &device->clock, now + work);
    return drawn;
}

static int left_out_of(Device *device, int frames, double gap, double work) {
    int count = 0;
    while (frames-- > 0) count += !frame(device, gap, work);
    return count;
}

static Device warmed_up(bool in_software) {
    Device device = {.pace.in_software = in_software};
    clock_start(&device.clock, 0);
    CHECK_EQUAL(left_out_of(&device, 100, FRAME_MS, WORK_MS), 0);
    return device;
}

static void in_software_a_frame_that_is_held_up_costs_one_picture(void) {
    Device device = warmed_up(true);
    CHECK(frame(&device, FRAME_MS, 3));
    CHECK(!frame(&device, FRAME_MS, WORK_MS));
    CHECK_EQUAL(left_out_of(&device, 100, FRAME_MS, WORK_MS), 0);

    CHECK(!frame(&device, FRAME_MS + 4, WORK_MS));
    CHECK(frame(&device, FRAME_MS - 4, WORK_MS));
    CHECK_EQUAL(left_out_of(&device, 100, FRAME_MS, WORK_MS), 0);
}

static void with_a_gpu_every_frame_is_drawn(void) {
    Device device = warmed_up(false);
    for (int i = 0; i < 100; i++) CHECK(frame(&device, FRAME_MS + i % 3 * 5, i % 4 * 2));
}

static void slowness_that_is_steady_is_no_hold_up(void) {
    Device device = warmed_up(true);
    left_out_of(&device, 300, 2 * FRAME_MS, 5);
    CHECK_EQUAL(left_out_of(&device, 300, 2 * FRAME_MS, 5), 0);
}

static void however_uneven_the_frames_six_in_seven_are_drawn(void) {
    Device device = warmed_up(true);
    int count = 0;
    for (int i = 0; i < 700; i++) count += !frame(&device, FRAME_MS + i % 2 * 8, i % 2 * 4);
    CHECK(count > 50 && count <= 100);
}

// A frame costs `fixed` milliseconds, and `fill` more at the full resolution.
static int scale_after_a_minute(Pace pace, float fixed, float fill) {
    Device device = {pace};
    clock_start(&device.clock, 0);
    while (device.clock.last < 60000) {
        float share = (float)pace_scale(&device.pace) / PACE_FULL_SCALE;
        frame(&device, float_max(fixed + fill * share * share, FRAME_MS), WORK_MS);
    }
    return pace_scale(&device.pace);
}

static void resolution_drops_only_where_it_helps(void) {
    const Pace full = {0};
    const Pace lowered = {.lowered = PACE_LOWEST};
    CHECK_EQUAL(scale_after_a_minute(lowered, 2, 10), PACE_FULL_SCALE);
    CHECK_EQUAL(scale_after_a_minute(full, 2, 10), PACE_FULL_SCALE);
    CHECK_EQUAL(scale_after_a_minute(full, 2, 25), 75);
    CHECK_EQUAL(scale_after_a_minute(full, 2, 100), PACE_LEAST_SCALE);
    CHECK_EQUAL(scale_after_a_minute(full, 2 * FRAME_MS, 0), PACE_FULL_SCALE);
}

static void stalls_on_a_phone_that_saves_power_do_not_lower_it_for_good(void) {
    Device device = {0};
    clock_start(&device.clock, 0);
    for (int i = 0; i < 900; i++)
        frame(&device, i < 30 && i % 5 == 0 ? 100 : 2 * FRAME_MS, WORK_MS);
    CHECK_EQUAL(device.pace.lowered, 0);
}

static void the_picture_is_plain_only_when_the_least_resolution_is_too_slow(void) {
    for (int slow = 0; slow < 2; slow++) {
        Device device = warmed_up(false);
        int plain = 0;
        for (int i = 0; i < 3000; i++) {
            bool keeps_up =
                slow ? pace_is_plain(&device.pace) : pace_scale(&device.pace) == PACE_LEAST_SCALE;
            frame(&device, keeps_up ? FRAME_MS : 2 * FRAME_MS, WORK_MS);
            plain += pace_is_plain(&device.pace);
        }
        CHECK(slow ? plain > 2500 : plain == 0);
    }
}

int main(void) {
    stalls_on_a_phone_that_saves_power_do_not_lower_it_for_good();
    the_picture_is_plain_only_when_the_least_resolution_is_too_slow();
    in_software_a_frame_that_is_held_up_costs_one_picture();
    with_a_gpu_every_frame_is_drawn();
    slowness_that_is_steady_is_no_hold_up();
    however_uneven_the_frames_six_in_seven_are_drawn();
    resolution_drops_only_where_it_helps();
}
