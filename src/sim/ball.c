#include "sim/ball.h"

#include "sim/gap.h"
#include "sim/surface.h"

#define BRAKE_GAIN_PER_LEVEL 0.5F
#define ANCHOR_SLIP 0.7F    // On a floor as slippery as this, the brake never catches.
#define ANCHOR_WEIGHT 25.0F // Times the ball's own, so that what hits it bounces off.
#define SLING_LEAST_TILT 0.3F
#define SLING_WINDING_TICKS 18.0F

void ball_create(Ball *ball, const Space *space, Place place) {
    static const MoverDef DEF = {.radius = BALL_RADIUS,
                                 .drag = BALL_DRAG,
                                 .resistance = BALL_RESISTANCE,
                                 .bounce = BALL_BOUNCE};
    *ball = (Ball){.brake_charge = 1, .firm_ground = place.tile};
    mover_create(&ball->mover, space, &DEF, OWNER_BALL, place);
    ball->mover.patch = &ball->patch;
    mover_refresh(&ball->mover, space);
}

static void set_anchored(Ball *ball, bool anchored) {
    if (anchored != ball->anchored) body_scale_mass(ball->mover.body, anchored ? ANCHOR_WEIGHT : 1);
    ball->anchored = anchored;
}

static bool can_anchor(const Mover *mover) {
    Vec2 sliding = vec2_sub(body_velocity(mover->body), surface_ground_velocity(mover));
    bool doomed = mover->on_lip || vec2_length(gap_lip(mover, vec2(0, 0)).pull) > BALL_GRAVITY;
    return mover_is_grounded(mover) && !doomed && surface_under(mover)->slip < ANCHOR_SLIP &&
           vec2_length(sliding) < BALL_ANCHOR_SPEED;
}

// Only skidding wears the brake, so the ball can stay anchored for as long as the player likes.
static void work_brake(Ball *ball, bool pressed, float strength) {
    ball->braking = pressed && !ball->brake_spent;
    ball->brake_ticks = ball->braking ? ball->brake_ticks + 1 : 0;
    set_anchored(ball, ball->braking && can_anchor(&ball->mover));
    bool skidding = ball->braking && !ball->anchored;
    float rate = skidding ? -1 / (BALL_BRAKE_SECONDS * strength) : 1 / BALL_RECHARGE_SECONDS;
    ball->brake_charge = float_clamp(ball->brake_charge + rate * TICK_SECONDS, 0, 1);
    if (ball->brake_charge == 0) ball->brake_spent = true;
    if (ball->brake_charge == 1 && !pressed) ball->brake_spent = false;
}

Vec2 ball_roll(Ball *ball, const Space *space, Input input, const Perks *perks) {
    Mover *mover = &ball->mover;
    Vec2 tilt = input_tilt(input);
    if (!input.button && perks->level[PERK_SLING] && ball->brake_ticks > 0 &&
        vec2_length(tilt) >= SLING_LEAST_TILT) {
        float wound = float_min((float)ball->brake_ticks / SLING_WINDING_TICKS, 1);
        mover_throw(mover, vec2_unit(tilt), wound * MOVER_TOP_SPEED);
    }
    float strength = 1 + BRAKE_GAIN_PER_LEVEL * (float)perks->level[PERK_BRAKE];
    work_brake(ball, input.button && !ball->button_taken, strength);

    Vec2 gravity = vec2_scale(tilt, BALL_GRAVITY);
    if (ball->anchored)
        surface_hold(mover, gravity, surface_ground_velocity(mover));
    else
        surface_roll(mover, space, gravity, ball->braking ? BALL_BRAKE_DRAG * strength : 0);
    return gravity;
}

void ball_take_over(Ball *ball, Space *space, const Ball *other) {
    set_anchored(ball, other->anchored);
    Mover mover = ball->mover;
    *ball = *other;
    ball->mover = mover;
    ball->firm_ground = other->mover.place.tile;
    space_centre_on(space, other->mover.place.tile);
    mover_put(&ball->mover, space, other->mover.place);
    ball_set_velocity(ball, ball_velocity(other));
    ball->mover.moved = other->mover.moved;
}
