#include "app/tilt.h"
#include "check.h"

#define GRAVITY 9.81F

// A phone held at these angles for long enough to take them as level.
static Tilt gripped(float beta, float gamma, int screen_angle) {
    Tilt tilt = {0};
    tilt_set_screen_angle(&tilt, screen_angle);
    tilt_read_orientation(&tilt, beta, gamma, 0);
    tilt_settle(&tilt, TILT_STEADY_MS);
    CHECK(tilt.level);
    return tilt;
}

static void check_gravity(const Tilt *tilt, float x, float y) {
    CHECK_NEAR(tilt_gravity(tilt).x, x, 0.002);
    CHECK_NEAR(tilt_gravity(tilt).y, y, 0.002);
}

static void known_angles_give_known_gravity(void) {
    static const struct {
        float beta, gamma;
        int angle;
        float x, y;
    } CASES[] = {
        {0, 30, 0, 0.5F, 0},
        {60, 30, 0, 0.25F, 0.866F},
        {30, 0, 90, 0.5F, 0},
        {0, 30, 270, 0, 0.5F},
        {10, 89.9F, 0, 0.985F, 0.174F},
        {170, -89.9F, 0, 0.985F, 0.174F},
        {60, 30, 180, -0.25F, -0.866F},
        {0, 30, -90, 0, 0.5F}, // As window.orientation writes 270.
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Tilt tilt = gripped(0, 0, CASES[i].angle);
        tilt_read_orientation(&tilt, CASES[i].beta, CASES[i].gamma, 300);
        check_gravity(&tilt, CASES[i].x, CASES[i].y);
    }
}

static void any_grip_is_level(void) {
    for (int angle = 0; angle < 360; angle += 90)
        for (int beta = -180; beta <= 180; beta += 15)
            for (int gamma = -90; gamma <= 90; gamma += 15) {
                Tilt tilt = gripped((float)beta, (float)gamma, angle);
                check_gravity(&tilt, 0, 0);
                tilt_read_orientation(&tilt, (float)beta + 10, (float)gamma, 300);
                CHECK_NEAR(vec2_length(tilt_gravity(&tilt)), 0.1736, 0.002);
            }
}

static void tipping_the_top_up_rolls_down_from_flat_to_overhead(void) {
    for (int beta = 0; beta <= 180; beta += 10) {
        Tilt tilt = gripped((float)beta, 0, 0);
        tilt_read_orientation(&tilt, (float)beta + 30, 0, 300);
        check_gravity(&tilt, 0, 0.5F);
    }
}

// Face down, the shortest rotation to level swings wildly with the slightest sideways lean.
static void on_their_back_the_lower_side_still_wins(void) {
    for (int lean = -12; lean <= 12; lean += 4) {
        Tilt tilt = gripped(178, (float)lean, 0);
        tilt_read_orientation(&tilt, 178, (float)lean - 15, 300); // The right edge drops.
        CHECK_NEAR(tilt_gravity(&tilt).x, 0.259, 0.01);
        CHECK_NEAR(tilt_gravity(&tilt).y, 0, 0.02);
    }
}

static void a_turned_screen_keeps_the_physical_direction(void) {
    Tilt tilt = gripped(0, 0, 0);
    tilt_read_orientation(&tilt, 0, 30, 300);
    tilt_set_screen_angle(&tilt, 90); // The device's right edge is now the top.
    check_gravity(&tilt, 0, -0.5F);
}

static void motion_agrees_with_orientation_in_both_signs(void) {
    for (int reversed = 0; reversed < 2; reversed++) {
        float sign = reversed ? -GRAVITY : GRAVITY;
        Tilt tilt = {0};
        tilt_read_motion(&tilt, (Vec3){0, 0, sign}, false, reversed, 0);
        tilt_settle(&tilt, TILT_STEADY_MS);
        Vec3 reading = {-0.25F * sign, 0.866F * sign, 0.433F * sign};
        tilt_read_motion(&tilt, reading, false, reversed, 300);
        check_gravity(&tilt, 0.25F, 0.866F);
    }
}

static void shaky_motion_is_smoothed(void) {
    Tilt tilt = {0};
    tilt_read_motion(&tilt, (Vec3){0, 0, GRAVITY}, true, false, 0);
    tilt_settle(&tilt, TILT_STEADY_MS);
    const Vec3 leaning = {-0.5F * GRAVITY, 0, 0.866F * GRAVITY};
    tilt_read_motion(&tilt, leaning, true, false, 300);
    CHECK(tilt_gravity(&tilt).x > 0.05F && tilt_gravity(&tilt).x < 0.2F);
    for (int i = 0; i < 30; i++) tilt_read_motion(&tilt, leaning, true, false, 320 + i * 16);
    check_gravity(&tilt, 0.5F, 0);
}

static void orientation_outranks_motion_and_nonsense_is_ignored(void) {
    Tilt tilt = {0};
    tilt_read_motion(&tilt, (Vec3){0, 0, 0}, false, false, 0);
    tilt_read_motion(&tilt, (Vec3){NAN, 0, GRAVITY}, false, false, 0);
    tilt_read_orientation(&tilt, NAN, INFINITY, 0);
    tilt_settle(&tilt, 5000);
    CHECK(tilt.sensor == SENSOR_NONE && !tilt.level);

    tilt = gripped(0, 0, 0);
    tilt_read_motion(&tilt, (Vec3){GRAVITY, 0, 0}, false, false, 300);
    check_gravity(&tilt, 0, 0);
}

static void level_waits_for_a_steady_hand_but_not_for_ever(void) {
    Tilt tilt = {0};
    for (int ms = 0; ms <= 400; ms += 20) { // Raising the phone after the prompt.
        tilt_read_orientation(&tilt, (float)ms / 10, 0, ms);
        tilt_settle(&tilt, ms);
        check_gravity(&tilt, 0, 0);
    }
    CHECK(!tilt.level);
    tilt_settle(&tilt, 400 + TILT_STEADY_MS);
    tilt_read_orientation(&tilt, 70, 0, 700);
    check_gravity(&tilt, 0, 0.5F);

    tilt_recalibrate(&tilt, 700);
    int ms = 700;
    for (; !tilt.level; ms += 20) {
        tilt_read_orientation(&tilt, ms % 40 ? 30 : 40, 0, ms);
        tilt_settle(&tilt, ms);
    }
    CHECK_NEAR(ms, 700 + TILT_PATIENCE_MS, 20);
}

int main(void) {
    known_angles_give_known_gravity();
    any_grip_is_level();
    tipping_the_top_up_rolls_down_from_flat_to_overhead();
    on_their_back_the_lower_side_still_wins();
    a_turned_screen_keeps_the_physical_direction();
    motion_agrees_with_orientation_in_both_signs();
    shaky_motion_is_smoothed();
    orientation_outranks_motion_and_nonsense_is_ignored();
    level_waits_for_a_steady_hand_but_not_for_ever();
}
