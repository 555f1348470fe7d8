#include "things/foes/hunter.h"

#include "base/trig.h"
#include "sim/stage.h"

// Tiles a second: at first, gained each second, and at most.
#define FIRST_SPEED 1.8F
#define GAIN 0.04F
#define TOP_SPEED 5.0F
#define LEASH 13.0F // Tiles. It is never left farther behind.
#define APPEARING_SECONDS 2.0F
#define LEAVING_SECONDS 0.6F

static void chase(Stage *stage, Thing *hunter) {
    Vec2 toward = place_between(hunter->mover.place, stage->ball.mover.place);
    float distance = vec2_length(toward);
    float speed = float_min(FIRST_SPEED + GAIN * (float)hunter->ticks++ * TICK_SECONDS, TOP_SPEED);
    float step = float_max(speed * hunter->extent * TICK_SECONDS, distance - LEASH);
    thing_move(stage, hunter, vec2_limit(toward, float_min(step, LEASH)));
    hunter->angle = trig_atan2(toward.y, toward.x);
    hunter->extent = float_min(hunter->extent + TICK_SECONDS / APPEARING_SECONDS, 1);
    if (hunter->ticks == 1) thing_cue(stage, hunter, CUE_WARN, 0);
    if (hunter->extent < 1 || stage->ball.held_ticks > 0) return;

    float gap = distance - HUNTER_RADIUS - BALL_RADIUS;
    stage_note_danger(stage, gap);
    if (gap > 0) return;
    int blows = stage->tally.blows;
    stage_harm(stage, vec2_unit(toward));
    if (stage->tally.blows == blows) return;
    hunter->phase = HUNTER_FED;
    thing_cue(stage, hunter, CUE_FIRE, 0);
}

static void fly(Stage *stage, Thing *hunter) {
    if (hunter->phase == HUNTER_CHASING) chase(stage, hunter);
    if (hunter->phase != HUNTER_LEAVING) return;
    thing_move(stage, hunter, vec2(0, 0));
    hunter->extent -= TICK_SECONDS / LEAVING_SECONDS;
    if (hunter->extent <= 0) thing_remove(hunter);
}

const ThingKind HUNTER = {.name = "hunter", .edition = 2, .derived = true, .after_physics = fly};
