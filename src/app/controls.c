#include "app/controls.h"

#define FULL_TILT 0.342F        // The sine of 20 degrees.
#define GAMEPAD_DEAD_ZONE 0.16F // A share of the stick's reach.
#define STICK_GENTLENESS 0.6F   // From 0 for a straight response to 1 for a square one.
#define KEY_FIRST_PUSH 0.22F    // The share of full force that a key gives at once.
#define KEY_RAMP_SECONDS 0.3F   // From nothing to full force.

void controls_init(Controls *controls) {
    *controls = (Controls){.settings = {.sensitivity = 1}, .steering = CONTROL_KEYS};
}

static Vec2 past_dead_zone(Vec2 push) {
    float reach = (vec2_length(push) - GAMEPAD_DEAD_ZONE) / (1 - GAMEPAD_DEAD_ZONE);
    return vec2_scale(vec2_unit(push), float_max(reach, 0));
}

void controls_report(Controls *controls, Control device, Vec2 push, bool button) {
    if (device == CONTROL_GAMEPAD) push = past_dead_zone(push);
    controls->tapped |= button && !controls->held[device];
    controls->held[device] = button;
    controls->push[device] = push;
    if (push.x == 0 && push.y == 0) return;
    controls->steering = device;
    controls->chosen = true;
}

void controls_suggest(Controls *controls, Control usual) {
    controls->steering = usual;
    controls->chosen = false;
}

Control controls_in_use(const Controls *controls) {
    bool can_tilt = controls->tilt.sensor != SENSOR_NONE && !controls->settings.tilt_off;
    bool hands_elsewhere = controls->chosen && controls->steering != CONTROL_TOUCH;
    return can_tilt && !hands_elsewhere ? CONTROL_TILT : controls->steering;
}

void controls_rest(Controls *controls) {
    controls->tapped = false;
    controls->eased_keys = vec2(0, 0);
}

// A tap nudges and a hold builds to full force. Letting go is instant.
static float ease_key(float force, float key) {
    float along = float_max(force * key + TICK_SECONDS / KEY_RAMP_SECONDS, KEY_FIRST_PUSH);
    return key * float_min(along, 1);
}

// Gives more of a stick's travel to small forces.
static Vec2 soften_stick(Vec2 push) {
    push = vec2_limit(push, 1);
    return vec2_scale(push, float_lerp(1, vec2_length(push), STICK_GENTLENESS));
}

static Vec2 tilt_force(const Controls *controls) {
    const TiltSettings *settings = &controls->settings;
    Vec2 force = vec2_scale(tilt_gravity(&controls->tilt), settings->sensitivity / FULL_TILT);
    return vec2(settings->invert_x ? -force.x : force.x, settings->invert_y ? -force.y : force.y);
}

Vec2 controls_force(const Controls *controls) {
    Control control = controls_in_use(controls);
    if (control == CONTROL_TILT) return tilt_force(controls);
    return control == CONTROL_KEYS ? controls->eased_keys : soften_stick(controls->push[control]);
}

Vec2 controls_preview_tilt(Controls *controls) {
    if (!controls->tilt.level) tilt_take_level(&controls->tilt);
    return vec2_limit(tilt_force(controls), 1);
}

Input controls_latch(Controls *controls) {
    Vec2 keys = controls->push[CONTROL_KEYS];
    Vec2 *eased = &controls->eased_keys;
    *eased = vec2(ease_key(eased->x, keys.x), ease_key(eased->y, keys.y));

    bool button = controls->tapped;
    for (int device = 0; device < CONTROL_COUNT; device++) button |= controls->held[device];

    Input input = input_from_tilt(controls_force(controls), button);
    input.command = controls->command;
    controls->command = (Command){COMMAND_NONE};
    controls->tapped = false;
    return input;
}
