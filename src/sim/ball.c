#include "sim/ball.h"

#define BRAKE_GAIN_PER_LEVEL 0.5F
#define SLING_LEAST_TILT 0.3F
#define SLING_FULL_CHARGE 0.3F // The share of the brake that winds the sling fully.

void ball_create(Ball *ball, const Space *space, Place place) {
    *ball = (Ball){.brake_charge = 1};
    const MoverDef def = {.radius = BALL_RADIUS,
                          .drag = BALL_DRAG,
                          .bounce = BALL_BOUNCE,
                          .layer = LAYER_BALL,
                          .walls_layer = LAYER_SOLID};
    mover_create(&ball->mover, space, &def, place);
}

static void work_brake(Ball *ball, bool pressed, float strength) {
    ball->braking = pressed && !ball->brake_spent;
    float rate = ball->braking ? -1 / (BALL_BRAKE_SECONDS * strength) : 1 / BALL_RECHARGE_SECONDS;
    ball->brake_charge = float_clamp(ball->brake_charge + rate * TICK_SECONDS, 0, 1);
    if (ball->brake_charge == 0) ball->brake_spent = true;
    if (ball->brake_charge == 1 && !pressed) ball->brake_spent = false;
}

Vec2 ball_roll(Ball *ball, Input input, const Perks *perks) {
    float brake_strength = 1 + BRAKE_GAIN_PER_LEVEL * (float)perks->level[PERK_BRAKE];
    bool let_go = ball->braking && !input.button;
    work_brake(ball, input.button, brake_strength);
    Vec2 tilt = input_tilt(input);
    if (let_go && perks->level[PERK_SLING] && vec2_length(tilt) >= SLING_LEAST_TILT) {
        float wound = float_min((1 - ball->brake_charge) / SLING_FULL_CHARGE, 1);
        ball_throw(ball, vec2_unit(tilt), wound * BALL_TOP_SPEED);
    }

    // Resistance and the limits act on the velocity that the step is about to give, so that
    // resistance can cancel a slight tilt exactly.
    Vec2 gravity = vec2_scale(tilt, BALL_GRAVITY);
    Vec2 coming = vec2_move(ball_velocity(ball), gravity, TICK_SECONDS);
    float speed = vec2_length(coming) - BALL_RESISTANCE * TICK_SECONDS;
    if (ball->braking) speed /= 1 + BALL_BRAKE_DRAG * brake_strength * TICK_SECONDS;
    coming = vec2_limit(coming, float_clamp(speed, 0, BALL_TOP_SPEED));
    ball_set_velocity(ball, vec2_move(coming, gravity, -TICK_SECONDS));
    return gravity;
}

void ball_throw(Ball *ball, Vec2 direction, float speed) {
    Vec2 velocity = ball_velocity(ball);
    float lacking = float_max(speed - vec2_dot(velocity, direction), 0);
    ball_set_velocity(ball, vec2_move(velocity, direction, lacking));
}
