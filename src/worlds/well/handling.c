#include "worlds/well/handling.h"

// The tilt sets a speed, not a force: in a fall there is no time to brake.
#define STEER_RESPONSE 0.17F // The share of the way to that speed that is made up each tick.
#define ICY_RESPONSE 0.035F
#define WET_TOP_FALL 4.5F // Tiles a second.
#define HARDEST_PUSH 1.0F // Tiles a second, each tick. More would knock on a wall that it leans on.

enum {
    STEER_SLACK = 6,  // Of INPUT_FULL. A hand that is nearly level leaves the ball still.
    STEER_FULL = 105, // Short of INPUT_FULL, which a phone that is also tipped forward cannot give.
    COYOTE_TICKS = 6,
    INPUT_BUFFER_TICKS = 7,
    REBOUND_TICKS = 14, // After a stomp, in which a held button does not waste the new shots.
};

static float run_speed(int tilt) {
    int past_slack =
        int_clamp(tilt, -STEER_FULL, STEER_FULL) - int_clamp(tilt, -STEER_SLACK, STEER_SLACK);
    return (float)past_slack * (WELL_TOP_RUN / (STEER_FULL - STEER_SLACK));
}

static void count_down(int *ticks) {
    if (*ticks > 0) --*ticks;
}

static void steer(const Trigger *trigger, Vec2 *velocity, int tilt, Medium medium) {
    float response = medium.icy && trigger->coyote_ticks > 0 ? ICY_RESPONSE : STEER_RESPONSE;
    float push = (run_speed(tilt) + medium.flow - velocity->x) * response;
    velocity->x += float_clamp(push, -HARDEST_PUSH, HARDEST_PUSH);

    float top_fall = medium.wet ? WET_TOP_FALL : WELL_TOP_FALL;
    if (trigger->cooling_ticks > 0 && trigger->top_fall > 0) top_fall = trigger->top_fall;
    velocity->y = float_min(velocity->y, top_fall - WELL_GRAVITY * TICK_SECONDS);
}

Action well_handle(Trigger *trigger, Vec2 *velocity, Input input, const Gun *gun, Medium medium) {
    steer(trigger, velocity, input.x, medium);
    count_down(&trigger->coyote_ticks);
    count_down(&trigger->input_buffer_ticks);
    count_down(&trigger->cooling_ticks);
    if (input.button && !trigger->held) {
        trigger->input_buffer_ticks = INPUT_BUFFER_TICKS;
        trigger->jumped = false;
    }
    trigger->held = input.button;

    if (trigger->coyote_ticks > 0) {
        if (trigger->input_buffer_ticks == 0) return ACTION_NONE;
        *trigger = (Trigger){.held = input.button, .jumped = true};
        velocity->y = -WELL_JUMP_SPEED;
        return ACTION_JUMP;
    }
    // A press that is held on from a jump begins to fire at the top of it.
    bool wanted =
        trigger->input_buffer_ticks > 0 || (input.button && (!trigger->jumped || velocity->y > 0));
    if (!wanted || !gun || trigger->cooling_ticks > 0) return ACTION_NONE;
    trigger->input_buffer_ticks = 0;
    trigger->cooling_ticks = gun->ticks;
    trigger->top_fall = gun->top_fall;
    bool dives = gun->top_fall > WELL_TOP_FALL;
    velocity->y = dives ? -gun->recoil : float_min(velocity->y, -gun->recoil);
    return ACTION_FIRE;
}

void well_find_footing(Trigger *trigger) {
    trigger->coyote_ticks = COYOTE_TICKS;
}

void well_rebound(Trigger *trigger, Vec2 *velocity) {
    trigger->coyote_ticks = 0;
    trigger->cooling_ticks = REBOUND_TICKS;
    trigger->top_fall = 0;
    velocity->y = -WELL_STOMP_SPEED;
}
