#include "sim/ball.h"

#include "sim/gap.h"
#include "sim/surface.h"

#define BRAKE_GAIN_PER_LEVEL 0.5F
#define ANCHOR_SLIP 0.7F    // On a floor as slippery as this, the brake never catches.
#define ANCHOR_WEIGHT 25.0F // Times the ball's own, so that what hits it bounces off.
#define SLING_LEAST_TILT 0.3F
#define SLING_WINDING_TICKS 18.0F
#define HOP_SECONDS 0.38F
#define HOP_CHARGE 0.5F // The share of the brake that a hop takes.

#define SKIM_SPEED 9.0F
#define KEEL_SHELTER 0.5F
#define REBOUND_BOUNCE 0.85F
#define FLYWHEEL_DRAG_KEPT 0.3F
#define SLICK_SLIP 0.45F
#define STEEP_KEENNESS 0.5F

// Cork is as much keener as it is more blown about, so it can go wherever brass can.
static const MoverDef BALLS[BALL_KIND_COUNT] = {
    [BALL_BRASS] = {.drag = BALL_DRAG, .bounce = BALL_BOUNCE},
    [BALL_LEAD] =
        {.density = 4, .drag = 0.35F, .bounce = 0.12F, .keenness = -0.1F, .shelter = 0.35F},
    [BALL_CORK] = {.density = 0.5F,
                   .drag = 1.3F,
                   .bounce = 0.5F,
                   .keenness = 0.2F,
                   .shelter = -0.15F,
                   .float_ticks = 14},
    [BALL_GLASS] = {.drag = 0.45F, .bounce = 0.5F, .keenness = 0.08F},
};

static MoverDef define_ball(const Loadout *loadout) {
    const uint8_t *worn = loadout->level;
    MoverDef def = BALLS[loadout->ball];
    def.radius = BALL_RADIUS;
    def.resistance = BALL_RESISTANCE;
    def.light = worn[CHARM_SNOWSHOE];
    def.spiked = worn[CHARM_CRAMPONS];
    if (worn[CHARM_SKIM]) def.skim_speed = SKIM_SPEED;
    if (worn[CHARM_KEEL]) def.shelter += KEEL_SHELTER;
    if (worn[CHARM_REBOUND]) def.bounce = REBOUND_BOUNCE;
    if (worn[CHARM_FLYWHEEL]) def.drag *= FLYWHEEL_DRAG_KEPT;
    if (loadout_has_handicap(loadout, HANDICAP_SLICK)) def.slip = SLICK_SLIP;
    if (loadout_has_handicap(loadout, HANDICAP_STEEP)) def.keenness += STEEP_KEENNESS;
    return def;
}

void ball_create(Ball *ball, const Space *space, const Loadout *loadout, Place place) {
    const MoverDef def = define_ball(loadout);
    *ball = (Ball){.brake_charge = 1, .firm_ground = place.tile};
    mover_create(&ball->mover, space, &def, OWNER_BALL, place);
    ball->mover.patch = &ball->patch;
    mover_refresh(&ball->mover, space);
}

void ball_refit(Ball *ball, const Space *space, const Loadout *loadout) {
    const Ball old = *ball;
    Vec2 velocity = ball_velocity(ball);
    mover_destroy(&ball->mover);
    ball_create(ball, space, loadout, old.mover.place);
    Mover mover = ball->mover;
    *ball = old;
    ball->mover = mover;
    ball->mover.next = old.mover.next;
    ball->anchored = false;
    ball_set_velocity(ball, velocity);
}

static void set_anchored(Ball *ball, bool anchored) {
    if (anchored != ball->anchored) body_scale_mass(ball->mover.body, anchored ? ANCHOR_WEIGHT : 1);
    ball->anchored = anchored;
}

static bool can_anchor(const Mover *mover) {
    Vec2 sliding = vec2_sub(body_velocity(mover->body), surface_ground_velocity(mover));
    bool doomed = mover->on_lip || mover->adrift_ticks > 0 ||
                  vec2_length(gap_lip(mover, vec2(0, 0)).pull) > BALL_GRAVITY;
    bool grips = mover->def.spiked || surface_under(mover)->slip < ANCHOR_SLIP;
    return mover_is_grounded(mover) && !doomed && grips && vec2_length(sliding) < BALL_ANCHOR_SPEED;
}

// Only skidding wears the brake, so the ball can stay anchored for as long as the player likes.
static void work_brake(Ball *ball, bool pressed, float strength) {
    ball->braking = pressed && !ball->brake_spent;
    ball->brake_ticks = ball->braking ? ball->brake_ticks + 1 : 0;
    if (ball->brake_ticks == 1) ball->braked_from = ball_velocity(ball);
    set_anchored(ball, ball->braking && can_anchor(&ball->mover));
    bool skidding = ball->braking && !ball->anchored;
    float rate = skidding ? -1 / (BALL_BRAKE_SECONDS * strength) : 1 / BALL_RECHARGE_SECONDS;
    ball->brake_charge = float_clamp(ball->brake_charge + rate * TICK_SECONDS, 0, 1);
    if (ball->brake_charge == 0) ball->brake_spent = true;
    if (ball->brake_charge == 1 && !pressed) ball->brake_spent = false;
}

static void let_go(Ball *ball, Vec2 tilt, const Loadout *loadout) {
    Mover *mover = &ball->mover;
    bool hops = loadout->level[CHARM_HOP] && ball->brake_ticks <= BALL_TAP_TICKS;
    if (!hops && loadout->level[CHARM_SLING] && vec2_length(tilt) >= SLING_LEAST_TILT) {
        float wound = float_min((float)ball->brake_ticks / SLING_WINDING_TICKS, 1);
        mover_throw(mover, vec2_unit(tilt), wound * MOVER_TOP_SPEED);
        hops = loadout_has_pair(loadout, PAIR_CATAPULT);
    } else if (hops) {
        // The tap was not meant to brake, so the ball gets its speed back.
        ball_set_velocity(ball, ball->braked_from);
    }
    if (!hops || !mover_is_grounded(mover) || ball->brake_charge < HOP_CHARGE) return;
    ball->brake_charge -= HOP_CHARGE;
    surface_launch(mover, HOP_SECONDS);
}

Vec2 ball_roll(Ball *ball, const Space *space, Input input, const Loadout *loadout) {
    Mover *mover = &ball->mover;
    Vec2 tilt = input_tilt(input);
    if (!input.button && ball->brake_ticks > 0) let_go(ball, tilt, loadout);
    float strength = 1 + BRAKE_GAIN_PER_LEVEL * (float)loadout->level[CHARM_BRAKE];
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
