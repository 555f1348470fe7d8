// Finds out how to set off a thing that sends a signal, by trying it on a stage in rehearsal: with
// the ball, with each loose thing, and with the tilt alone. So the autopilot needs to know no
// plate from a socket.
#pragma once

#include "level/route.h"
#include "sim/stage.h"

typedef struct {
    ThingHandle sender;
    RouteStep step;
    bool fleeting; // The signal soon ends by itself.
} Trigger;

// The ball is tried only if it is `in_reach`. False if nothing was found. It leaves the stage as it
// was.
bool trigger_find(Stage *stage, ThingHandle sender, bool in_reach, Trigger *trigger);

// Whether it lies on something that is sending.
bool trigger_is_held_by(const Stage *stage, const Mover *mover);

// The fixture on `tile`, such as a cannon, or NULL.
const Thing *trigger_source(const Stage *stage, Tile tile);

// The loose thing that began on `tile` or came out of the fixture there, or NULL.
Thing *trigger_cargo(const Stage *stage, Tile tile);
