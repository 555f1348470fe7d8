// A receiver sends its signal once a beam has filled it: for good, or until it has been dark for
// its `seconds`. Its `extent` is how full it is, and its `phase` whether a beam is on it.
#include "sim/stage.h"
#include "things/machine.h"
#include "things/optics.h"

#define FILLING_SECONDS 0.4F // So that a beam which only sweeps by does not set it off.
#define LEAKING_SECONDS 1.5F // For one that was not filled.

static const Option OPTIONS[] = {[RECEIVER_SECONDS] = {"seconds", 0, 300, 0, 10}};

static void light(Stage *stage, Thing *receiver) {
    (void)stage;
    receiver->phase = true;
}

static void fill(Stage *stage, Thing *receiver) {
    float lasts = receiver->sending ? thing_option(receiver, RECEIVER_SECONDS) : LEAKING_SECONDS;
    float rate = receiver->phase ? 1 / FILLING_SECONDS : lasts > 0 ? -1 / lasts : 0;
    if (receiver->phase && receiver->extent == 0) thing_cue(stage, receiver, CUE_WARN, 0);
    receiver->extent = float_clamp(receiver->extent + rate * TICK_SECONDS, 0, 1);
    receiver->phase = false;
    if (receiver->extent != (receiver->sending ? 0.0F : 1.0F)) return;
    thing_send(stage, receiver, !receiver->sending);
    thing_cue(stage, receiver, receiver->sending ? CUE_ON : CUE_OFF, 0);
}

const ThingKind RECEIVER = {
    .name = "receiver",
    .edition = 2,
    .options = OPTIONS,
    .option_count = COUNT_OF(OPTIONS),
    .wiring = WIRING_SENDS,
    .start = machine_start,
    .before_physics = fill,
    .lit = light,
    .toll = machine_toll,
};
