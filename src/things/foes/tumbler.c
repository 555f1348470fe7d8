#include "things/foes/tumbler.h"

// Tiles.
#define WAKING_DISTANCE 8.0F
#define SLEEPING_DISTANCE 14.0F

static const Option OPTIONS[] = {CAVE_FOE_OPTIONS};

static void stir(Stage *stage, Thing *tumbler) {
    tumbler->phase = TUMBLER_STIRRING;
    tumbler->ticks = TUMBLER_STIR_TICKS;
    thing_cue(stage, tumbler, CUE_WARN, 0);
}

static void fall_asleep(Stage *stage, Thing *tumbler) {
    thing_fasten(stage, tumbler);
    tumbler->phase = TUMBLER_ASLEEP;
}

static void roll(Stage *stage, Thing *tumbler) {
    float distance = vec2_length(cave_foe_to_ball(stage, tumbler));
    tumbler->angle += (tumbler->mover.moved.x + tumbler->mover.moved.y) / TUMBLER_RADIUS;
    if (cave_foe_is_barred(stage, tumbler->mover.place.tile))
        cave_foe_shatter(stage, tumbler);
    else if (distance > SLEEPING_DISTANCE)
        fall_asleep(stage, tumbler);
    else if (!tumbler->mover.falling && cave_foe_sees(stage, tumbler, WAKING_DISTANCE) &&
             cave_foe_strike(stage, tumbler, distance - TUMBLER_RADIUS - BALL_RADIUS))
        stir(stage, tumbler);
}

static void act(Stage *stage, Thing *tumbler) {
    static const MoverDef BODY = {.radius = TUMBLER_RADIUS,
                                  .drag = 1.8F,
                                  .resistance = 1.5F,
                                  .bounce = 0.6F,
                                  .intangible = true};
    if (tumbler->phase == TUMBLER_ROLLING) {
        roll(stage, tumbler);
    } else if (tumbler->phase == TUMBLER_STIRRING) {
        if (--tumbler->ticks == 0) tumbler->phase = TUMBLER_ROLLING;
    } else if (cave_foe_sees(stage, tumbler, WAKING_DISTANCE)) {
        thing_loosen(stage, tumbler, &BODY);
        stir(stage, tumbler);
    }
}

const ThingKind TUMBLER = {
    .name = "tumbler",
    .edition = 2,
    .derived = true,
    .options = OPTIONS,
    .option_count = COUNT_OF(OPTIONS),
    .radius = TUMBLER_RADIUS,
    .stop = fall_asleep,
    .after_physics = act,
    .fall = cave_foe_shatter,
};
