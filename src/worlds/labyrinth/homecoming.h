// The short scene in which a new seal is set in the machine. The ball is carried to the first room
// and back, but for the last seal, after which it stays there. A press of the button skips it.
// A zeroed Homecoming is over.
#pragma once

#include "sim/stage.h"

enum { HOMECOMING_TICKS = 330, HOMECOMING_SETTING_TICK = 80 }; // When the seal goes in.

typedef struct {
    int ring; // Whose seal it is, or 0.
    int tick;
    Place back;
    bool was_pressed;
} Homecoming;

void homecoming_begin(Homecoming *homecoming, Stage *stage, int ring, Place machine, Place back);

// True as it ends.
bool homecoming_tick(Homecoming *homecoming, Stage *stage, bool pressed);
