#include "app/controls.h"
#include "check.h"

static Controls with_tilt(float beta, float gamma) {
    Controls controls;
    controls_init(&controls);
    tilt_read_orientation(&controls.tilt, 0, 0, 0);
    tilt_settle(&controls.tilt, TILT_STEADY_MS);
    tilt_read_orientation(&controls.tilt, beta, gamma, 300);
    return controls;
}

static void full_force_comes_at_twenty_degrees(void) {
    Controls controls = with_tilt(0, 20);
    CHECK_EQUAL(controls_latch(&controls).x, INPUT_FULL);
    controls = with_tilt(10, 0);
    CHECK_NEAR(controls_latch(&controls).y, INPUT_FULL / 2.0, 2);
    controls.settings.sensitivity = 2;
    CHECK_EQUAL(controls_latch(&controls).y, INPUT_FULL);
}

static void the_preview_shows_what_play_would_get(void) {
    Controls controls = with_tilt(40, 0);
    tilt_recalibrate(&controls.tilt, 300);
    CHECK_NEAR(vec2_length(controls_preview_tilt(&controls)), 0, 1e-5);
    controls.settings = (TiltSettings){.sensitivity = 1.5F, .invert_y = true};
    for (int beta = 0; beta <= 80; beta += 5) {
        tilt_read_orientation(&controls.tilt, (float)beta, 0, 400);
        CHECK_NEAR(controls_preview_tilt(&controls).y * INPUT_FULL, controls_latch(&controls).y, 1);
    }
}

static void each_axis_inverts_alone(void) {
    Controls controls = with_tilt(8, 8);
    controls.settings.invert_x = true;
    Input input = controls_latch(&controls);
    CHECK(input.x < 0 && input.y > 0);
    controls.settings = (TiltSettings){.sensitivity = 1, .invert_y = true};
    input = controls_latch(&controls);
    CHECK(input.x > 0 && input.y < 0);
}

static void keys_ease_in_and_let_go_at_once(void) {
    Controls controls;
    controls_init(&controls);
    controls_report(&controls, CONTROL_KEYS, vec2(1, 0), false);
    CHECK_NEAR(controls_latch(&controls).x, 28, 4);
    for (int i = 0; i < 20; i++) controls_latch(&controls);
    CHECK_EQUAL(controls_latch(&controls).x, INPUT_FULL);
    controls_report(&controls, CONTROL_KEYS, vec2(-1, 0), false);
    CHECK_NEAR(controls_latch(&controls).x, -28, 4);
    controls_report(&controls, CONTROL_KEYS, vec2(0, 0), false);
    CHECK_EQUAL(controls_latch(&controls).x, 0);
}

static void the_last_device_to_steer_is_in_use(void) {
    Controls controls = with_tilt(0, 20);
    controls_report(&controls, CONTROL_GAMEPAD, vec2(0.1F, -0.05F), false); // A worn stick.
    controls_report(&controls, CONTROL_KEYS, vec2(0, 0), true);
    CHECK_EQUAL(controls_in_use(&controls), CONTROL_TILT);
    controls_report(&controls, CONTROL_GAMEPAD, vec2(-1, 0), false);
    CHECK_EQUAL(controls_latch(&controls).x, -INPUT_FULL);
    controls_suggest(&controls, CONTROL_TOUCH);
    CHECK_EQUAL(controls_in_use(&controls), CONTROL_TILT);

    controls.settings.tilt_off = true;
    CHECK_EQUAL(controls_in_use(&controls), CONTROL_TOUCH);
    controls_report(&controls, CONTROL_TOUCH, vec2(0, 0.5F), false);
    Input input = controls_latch(&controls);
    CHECK(input.x == 0 && input.y > 30 && input.y < INPUT_FULL / 2);
}

static void a_tap_between_ticks_and_a_command_each_count_once(void) {
    Controls controls = with_tilt(0, 0);
    controls_report(&controls, CONTROL_TOUCH, vec2(0, 0), true);
    controls_report(&controls, CONTROL_TOUCH, vec2(0, 0), false);
    controls.command = (Command){COMMAND_TRAVEL, 3, -4};
    Input input = controls_latch(&controls);
    CHECK(input.button && input.command.kind == COMMAND_TRAVEL && input.command.y == -4);
    input = controls_latch(&controls);
    CHECK(!input.button && input.command.kind == COMMAND_NONE);
}

int main(void) {
    full_force_comes_at_twenty_degrees();
    the_preview_shows_what_play_would_get();
    each_axis_inverts_alone();
    keys_ease_in_and_let_go_at_once();
    the_last_device_to_steer_is_in_use();
    a_tap_between_ticks_and_a_command_each_count_once();
}
