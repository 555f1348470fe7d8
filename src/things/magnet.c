#include "things/magnet.h"

#include "sim/stage.h"

static const char *const MODES[] = {"pull", "push"};
static const Option OPTIONS[] = {
    BEAT_OPTIONS(0, 0),
    [MAGNET_MODE] = {"mode", MAGNET_PULL, MAGNET_PUSH, MAGNET_PULL, .choices = MODES},
    [MAGNET_REACH] = {"reach", 15, 10 * MAGNET_LONGEST_REACH, 35, .scale = 10},
    [MAGNET_STRENGTH] = {"strength", 5, 27, 22}, // A full tilt is 30.
};

// The field fades to nothing at its edge, and is nearly whole for the first half of the way there.
static float field_at(const Thing *magnet, Vec2 apart) {
    float share = vec2_length(apart) / thing_option(magnet, MAGNET_REACH);
    return float_max(1 - share * share * share, 0);
}

static void attract(Stage *stage, Thing *magnet) {
    float strength = machine_run(stage, magnet) * thing_option(magnet, MAGNET_STRENGTH);
    if (magnet->def.options[MAGNET_MODE] == MAGNET_PULL) strength = -strength;
    bool had_ball = magnet->ticks > 0;
    magnet->ticks = 0;
    for (Mover *mover = &stage->ball.mover; mover && strength != 0; mover = mover->next) {
        Vec2 apart = place_between(magnet->mover.place, mover->place);
        float field = field_at(magnet, apart);
        if (field == 0 || !thing_reaches(stage, magnet, mover->place, &apart)) continue;
        machine_push(mover, vec2_scale(vec2_unit(apart), strength * field));
        if (mover->owner == OWNER_BALL) magnet->ticks = 1;
    }
    if (magnet->ticks > 0 && !had_ball) thing_cue(stage, magnet, CUE_FIRE, 0);
}

const ThingKind MAGNET = {
    .name = "magnet",
    .edition = 2,
    .options = OPTIONS,
    .option_count = COUNT_OF(OPTIONS),
    .wiring = WIRING_LISTENS,
    .start = machine_start,
    .before_physics = attract,
    .toll = machine_toll,
};
