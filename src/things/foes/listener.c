#include "things/foes/listener.h"

#define PATIENCE_TILES 1.3F // By which a ball may outrun one that rolls at the quiet speed.
#define CALMING_SECONDS 0.8F
#define NOTICE_DISTANCE 7.0F

static const Option OPTIONS[] = {CAVE_FOE_OPTIONS};

// Its `phase` is whether it has the ball in view.
static void listen(Stage *stage, Thing *listener) {
    bool sees = cave_foe_sees(stage, listener, NOTICE_DISTANCE);
    if (sees && !listener->phase) thing_cue(stage, listener, CUE_ON, 0);
    listener->phase = sees;
    if (listener->ticks > 0) {
        listener->ticks--;
        return;
    }

    float noise = vec2_length(ball_velocity(&stage->ball)) - LISTENER_QUIET_SPEED;
    if (!sees || noise <= 0 || !mover_is_grounded(&stage->ball.mover) ||
        vec2_length(cave_foe_to_ball(stage, listener)) > LISTENER_RING) {
        listener->extent = float_max(listener->extent - TICK_SECONDS / CALMING_SECONDS, 0);
        return;
    }
    if (listener->extent == 0) thing_cue(stage, listener, CUE_WARN, 0);
    listener->extent += noise * TICK_SECONDS / PATIENCE_TILES;
    if (!cave_foe_strike(stage, listener, 1 - listener->extent)) return;
    listener->extent = 0;
    listener->ticks = LISTENER_SPRUNG_TICKS;
    thing_cue(stage, listener, CUE_FIRE, 0);
}

const ThingKind LISTENER = {
    .name = "listener",
    .edition = 2,
    .derived = true,
    .options = OPTIONS,
    .option_count = COUNT_OF(OPTIONS),
    .after_physics = listen,
};
