// The price of pressing on. After enough new rooms without banking a hunter wakes, and if it
// catches the ball it takes half of the carried gold. Banking sends it away. A Hunt starts zeroed.
#pragma once

#include "sim/stage.h"
#include "worlds/labyrinth/progress.h"

typedef struct {
    ThingHandle hunter;
    bool awake;
    bool stirring; // The player has been warned.
} Hunt;

// New rooms that may yet be entered before it wakes.
int hunt_rooms_left(const Progress *progress);

// Call on each tick that the ball spends in the Labyrinth. True if it has woken or gone.
bool hunt_tick(Hunt *hunt, Stage *stage, Progress *progress);
