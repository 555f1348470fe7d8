#include "things/plate.h"

#include "sim/stage.h"

// From its middle to a mover's, along either axis. It is a little more than the tile, so that two
// plates side by side leave no way between them.
#define REACH 0.56F
#define TRAVEL_TICKS 4.0F

enum {
    HELD_TICKS = 12,  // So that a weight that bounces does not make it chatter.
    HURRY_TICKS = 90, // In these last ones it ticks twice as fast.
    BEAT_TICKS = 30,
};

static const char *const MODES[] = {"latch", "held", "timed"};
static const Option OPTIONS[] = {
    [PLATE_MODE] = {"mode", PLATE_LATCH, PLATE_TIMED, PLATE_LATCH, .choices = MODES},
    [PLATE_SECONDS] = {"seconds", 5, 600, 50, .scale = 10},
};

int plate_ticks(const Thing *plate) {
    if (plate_mode(plate) != PLATE_TIMED) return HELD_TICKS;
    return (int)(thing_option(plate, PLATE_SECONDS) * TICKS_PER_SECOND);
}

static bool is_weighed_down(const Stage *stage, const Thing *plate) {
    for (const Mover *mover = &stage->ball.mover; mover; mover = mover->next) {
        Vec2 apart = place_between(plate->mover.place, mover->place);
        if (fabsf(apart.x) < REACH && fabsf(apart.y) < REACH && mover_is_grounded(mover) &&
            thing_reaches(stage, plate, mover->place, &apart))
            return true;
    }
    return false;
}

static void run_down(Stage *stage, Thing *plate) {
    int left = --plate->ticks;
    if (left == 0) {
        thing_send(stage, plate, false);
        thing_cue(stage, plate, CUE_OFF, 0);
    } else if (left % (left > HURRY_TICKS ? BEAT_TICKS : BEAT_TICKS / 2) == 0) {
        // It is heard wherever the ball has got to.
        stage_cue(stage, stage->ball.mover.place, PLATE.name, CUE_WARN, 0);
    }
}

static void weigh(Stage *stage, Thing *plate) {
    bool latched = plate->sending && plate_mode(plate) == PLATE_LATCH;
    if (!latched && is_weighed_down(stage, plate)) {
        if (!plate->sending) thing_cue(stage, plate, CUE_ON, 0);
        thing_send(stage, plate, true);
        plate->ticks = plate_ticks(plate);
    } else if (!latched && plate->sending) {
        run_down(stage, plate);
    }
    plate->extent = float_clamp(plate->extent + (plate->sending ? 1 : -1) / TRAVEL_TICKS, 0, 1);
}

const ThingKind PLATE = {
    .name = "plate",
    .edition = 2,
    .options = OPTIONS,
    .option_count = COUNT_OF(OPTIONS),
    .wiring = WIRING_SENDS,
    .after_physics = weigh,
};
