#include "worlds/labyrinth/homecoming.h"

enum { UNSKIPPABLE_TICKS = 30 }; // A press meant for the fight does not end it.

void homecoming_begin(Homecoming *homecoming, Stage *stage, int ring, Place machine, Place back) {
    *homecoming = (Homecoming){ring, .back = back, .was_pressed = true};
    stage_put_ball(stage, machine);
    stage->ball.held_ticks = HOMECOMING_TICKS + 1;
}

bool homecoming_tick(Homecoming *homecoming, Stage *stage, bool pressed) {
    if (!homecoming->ring) return false;
    int tick = ++homecoming->tick;
    bool skipped = pressed && !homecoming->was_pressed && tick > UNSKIPPABLE_TICKS;
    homecoming->was_pressed = pressed;
    if (tick == HOMECOMING_SETTING_TICK || (skipped && tick < HOMECOMING_SETTING_TICK))
        stage_announce(stage, EVENT_SEAL, homecoming->ring);
    if (!skipped && tick < HOMECOMING_TICKS) return false;
    homecoming->ring = 0;
    stage_put_ball(stage, homecoming->back);
    stage->ball.held_ticks = 0;
    stage->ball.safe_ticks = BALL_SAFE_TICKS;
    return true;
}
