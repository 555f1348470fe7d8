#include "things/cannonball.h"

#include "sim/stage.h"

typedef struct {
    int hot_ticks, cold_ticks;
} Cannonball;

Thing *cannonball_spawn(Stage *stage, Place at, Vec2 velocity, int hot_ticks, int cold_ticks) {
    Thing *shot = thing_spawn(stage, &(ThingDef){&CANNONBALL, at});
    if (!shot) return NULL;
    *(Cannonball *)shot->state = (Cannonball){hot_ticks, cold_ticks};
    shot->ticks = hot_ticks + cold_ticks;
    body_set_velocity(shot->mover.body, velocity);
    return shot;
}

// Whether a body hurts is settled when it is made.
static void cool(Stage *stage, Thing *shot) {
    Vec2 velocity = body_velocity(shot->mover.body);
    MoverDef cold = CANNONBALL.loose;
    cold.harms = false;
    thing_fasten(stage, shot);
    thing_loosen(stage, shot, &cold);
    body_set_velocity(shot->mover.body, velocity);
    thing_cue(stage, shot, CUE_OFF, 0);
}

static void age(Stage *stage, Thing *shot) {
    const Cannonball *life = shot->state;
    if (--shot->ticks <= 0) thing_remove(shot);
    if (!cannonball_is_hot(shot)) return;
    int hot_left = shot->ticks - life->cold_ticks;
    shot->extent = hot_left > 0 ? (float)hot_left / (float)life->hot_ticks : 0;
    if (hot_left <= 0 && mover_is_grounded(&shot->mover)) cool(stage, shot);
}

static void note_danger(Stage *stage, Thing *shot) {
    Vec2 apart;
    if (cannonball_is_hot(shot) && thing_reaches(stage, shot, stage->ball.mover.place, &apart))
        stage_note_danger(stage, vec2_length(apart) - CANNONBALL_RADIUS - BALL_RADIUS);
}

static void be_lost(Stage *stage, Thing *shot) {
    (void)stage;
    thing_remove(shot);
}

const ThingKind CANNONBALL = {
    .name = "cannonball",
    .edition = 2,
    .derived = true,
    .state_size = sizeof(Cannonball),
    .loose = {CANNONBALL_RADIUS, .drag = 0.8F, .resistance = 0.9F, .bounce = 0.3F, .harms = true},
    .before_physics = age,
    .after_physics = note_danger,
    .fall = be_lost,
};
