#include "things/portal.h"

#include "sim/stage.h"

#define OPENING_SECONDS 0.25F

static void start(Stage *stage, Thing *portal) {
    portal->extent = thing_is_signalled(stage, portal, true);
}

// What has just come out is inside already, so it must leave before it can go back.
static bool has_entered(const Stage *stage, const Mover *mover, Place end) {
    Vec2 now = place_between(end, mover->place);
    return vec2_length(now) < PORTAL_RADIUS &&
           vec2_length(vec2_sub(now, mover->moved)) >= PORTAL_RADIUS && mover_is_grounded(mover) &&
           place_shares_level(stage->space.map, end, mover->place);
}

static void send(Stage *stage, Thing *portal, Mover *mover, Place end) {
    Vec2 velocity = body_velocity(mover->body);
    mover_put(mover, &stage->space, end);
    body_set_velocity(mover->body, velocity);
    portal->ticks = PORTAL_FLASH_TICKS;
    stage_cue(stage, end, portal->kind->name, CUE_FIRE, vec2_length(velocity));
}

static void pass(Stage *stage, Thing *portal) {
    bool open = thing_is_signalled(stage, portal, true);
    if (portal->extent == (open ? 0.0F : 1.0F))
        thing_cue(stage, portal, open ? CUE_ON : CUE_OFF, 0);
    float opening = (open ? TICK_SECONDS : -TICK_SECONDS) / OPENING_SECONDS;
    portal->extent = float_clamp(portal->extent + opening, 0, 1);
    portal->ticks = int_max(portal->ticks - 1, 0);
    if (!open) return;

    Place near = portal->def.at;
    Place far = thing_far_end(&portal->def);
    for (Mover *mover = &stage->ball.mover; mover; mover = mover->next) {
        if (has_entered(stage, mover, near))
            send(stage, portal, mover, far);
        else if (has_entered(stage, mover, far))
            send(stage, portal, mover, near);
    }
}

const ThingKind PORTAL = {
    .name = "portal",
    .edition = 2,
    .spans = true,
    .joins = true,
    .wiring = WIRING_LISTENS,
    .start = start,
    .after_physics = pass,
};
